# A model-made translation. The sections follow en.ftl.

## Title and common words

tagline = 連起兩張相同的牌，最多轉兩次彎。
play = 開始
learn = 新手教學
continue = 繼續
campaign = 闖關
free-play = 自由模式
daily = 每日一局
arcade = 街機
zen = 禪境
my-levels = 我的關卡
records = 戰績
settings = 設定
help = 說明
quit = 結束遊戲
back = 返回
next = 下一關
cancel = 取消
yes = 確定
on = 開
off = 關
step-back = { $setting }：上一項
step-on = { $setting }：下一項
are-you-sure = 確定嗎？

## Choosing a board

presets = 內建棋盤
shisen-sizes = 麻將連連看
custom-board = 自訂棋盤
custom-odd = 牌必須成對：請把列數或欄數改為偶數。
untimed = 不限時
zen-explained = 不計時，不計分，不會輸。
chapter = { $number ->
        [1] 燈火夜
        [2] 翠竹谷
        [3] 梅花暮
        [4] 碧水江
        [5] 丹楓秋
        [6] 靜雪山
        [7] 寒冰湖
        [8] 千帆渡
        [9] 九重門
        [10] 雲霧峰
       *[other] 山外山
    }
star-one = 清空棋盤
star-two = 在 { $par } 內清空棋盤
star-three = 不用輔助，在 { $par } 內清空棋盤
daily-of = 每日一局 · { $date }
daily-explained = 今天大家玩的是同一盤，只計第一次的成績。
daily-abandoned = 今天的第一次挑戰沒有完成。
daily-practise = 練習這一盤
daily-practice = 這是練習，只計第一次的成績。
daily-won = 過關！未用輔助，耗時 { $time }，得分 { $score }
daily-won-assisted = 過關！用了輔助，耗時 { $time }，得分 { $score }
daily-out-of-time = 時間到，得分 { $score }
daily-share = 連連看每日一局 { $date }
streak = 每日連勝：{ $days } 天

## During a round

time = 時間
score = 得分
best = 最佳
pairs-left = 剩餘牌對
combo = 連擊
ghost-ahead = 領先 { $pairs }
ghost-behind = 落後 { $pairs }
ghost-level = 持平
ghost-faster = 快 { $seconds } 秒
ghost-slower = 慢 { $seconds } 秒
arcade-stage = 街機 · 第 { $stage } 關
pause = 暫停
hint = 提示
reshuffle = 洗牌
undo = 復原
redo = 重做
rewind = 倒回
restart = 重新開始
new-game = 新開一局
skip = 跳過
paused = 已暫停
resume = 繼續
menu = 選單
leave = 離開
editor = 編輯器
play-on = 繼續玩
confirm-restart = 放棄本局，從頭再玩這一盤？
confirm-new-game = 放棄本局，新開一局？
confirm-new-run = 放棄這一輪，從第一關重新開始？
confirm-daily = 今天這一盤只計第一次的成績。要放棄嗎？
confirm-quit = 結束遊戲？本局會保留，下次可以繼續。
refused-turns = 連不起來：最多只能轉兩次彎。
refused-walled-in = 這張牌被圍住了，連不出去。
thinking = 正在推算…
hint-safe = 放心消，這一對消掉後仍能清空棋盤。
hint-unsure = 這一對能消，但不保證之後能清空棋盤，所以不扣提示次數。
rewound = 已倒回到還能清空棋盤的那一步。
rewound-spoiler = 已倒回到還能清空棋盤的那一步。剛才錯在消了標出的這一對。
no-hints-left = 提示次數用完了。
no-reshuffles-left = 洗牌次數用完了。
puzzle-not-reshuffled = 謎題關卡不能洗牌。
nothing-to-undo = 沒有可復原的步驟。
nothing-to-redo = 沒有可重做的步驟。
no-time-to-undo = 剩餘時間不夠，無法復原。
zoom-tip = 用雙指或滾輪縮放，拖曳可移動棋盤
stuck-title = 無牌可連
stuck-dealt = 計時已暫停，這次洗牌不扣次數。
stuck-puzzle = 計時已暫停，換個順序試試。
spoiled-title = 這一盤已無法清空
spoiled-explained = 之前有一步走錯了，倒回就能看到錯在哪裡。

## What sets a level apart

rule-Down = 牌向下落
rule-Up = 牌向上升
rule-Left = 牌向左滑
rule-Right = 牌向右滑
rule-SplitVertical = 牌向上下兩邊分開
rule-SplitHorizontal = 牌向左右兩邊分開
rule-GatherVertical = 牌從上下向中間靠攏
rule-GatherHorizontal = 牌從左右向中間靠攏
rule-ShearRows = 上半邊向左滑，下半邊向右滑
rule-ShearColumns = 左半邊向下落，右半邊向上升
rule-Outward = 牌向四角散開
rule-Inward = 牌向中心靠攏
rule-closed-edge = 連線不能繞到棋盤外
rule-puzzle = 謎題：排列固定，順序是關鍵
rule-walls = 牆會擋住連線
rule-bonus = 每消一對加 { $seconds } 秒

## The tutorial

lesson-of-1-straight = 選兩張相同的牌。只要能用直線穿過空位連起來，它們就會消失。
lesson-of-2-one-turn = 連線可以轉一次彎。
lesson-of-3-two-turns = 連線可以轉兩次彎，但不能穿過牌或牆。
lesson-of-4-around = 連線也可以從棋盤外面繞過去。
lesson-of-5-three-turns = 先試試兩顆蘋果：要轉三次彎，連不起來。再消掉別的牌，幫它們開路。
lesson-of-ice = 凍住的牌不能消。消掉它旁邊的牌，冰就碎了。
lesson-of-crate = 木箱和牆一樣會擋住連線。消掉它旁邊的牌，木箱就碎了。
lesson-of-lock = 上了鎖的牌不能消。把帶鑰匙的牌都消掉，鎖就全開了。
lesson-of-face-down = 蓋牌點一下就能偷看，也照樣能消。消掉它旁邊的牌，它就會翻開。
lesson-done = 做得好！
tutorial-done = 全都學會了！

## Unfinished rounds

unfinished-rounds = 未完成的牌局
no-unfinished-rounds = 中途離開的牌局會留在這裡。
unfinished-title = 這一局還沒玩完
start-over = 放棄並重新開始
pairs-left-of = 共 { $pairs } 對，還剩 { $left } 對
round-continued = 已接續上次的進度，按 R 可重新開始。
round-gone = 這一局已無法繼續。
confirm-forget = 放棄還沒玩完的「{ $name }」？
confirm-make-room = 未完成的牌局最多保留 { $most } 局，已經滿了。放棄最早的「{ $name }」？

## Covers

cover-ice = 冰塊
cover-crate = 木箱
cover-lock = 鎖
cover-key = 鑰匙
cover-face-down = 蓋牌
rule-ice = 消掉冰塊旁的牌即可破冰
rule-crate = 消掉木箱旁的牌即可打碎木箱
rule-lock = 消掉所有帶鑰匙的牌即可開鎖
rule-face-down = 蓋牌點一下就能偷看
help-covers = 障礙：點一下進入教學

## Results and records

cleared = 過關！
pairs-to-go = 還差 { $pairs } 對
out-of-time = 時間到
record-beaten = 新紀錄！原紀錄是 { $best }
record-first = 首次通關！
record-stands = 最高紀錄仍是 { $best }
record-unassisted = 未用輔助的最高紀錄仍是 { $best }
rank = 第 { $rank } 名
earned-hint = 獎勵一次提示。
earned-reshuffle = 獎勵一次洗牌。
earned-both = 獎勵提示和洗牌各一次。
same-board = 重玩這一盤
retry = 重玩本盤
top-ten = 前十名
top-ten-explained = 未用輔助的成績排在前面。除闖關外，只收錄每盤新牌第一次玩的成績。
by-level = 各關戰績
no-results = 還沒有成績。
date = 日期
help-used = 輔助
unassisted = 未用輔助
stages = { $stages } 關
used-hints = 提示 { $count } 次
used-light-ups = 點亮 { $count } 次
used-reshuffles = 洗牌 { $count } 次
used-undos = 復原 { $count } 次
total-won = 過關次數
total-unassisted = 未用輔助
total-out-of-time = 超時次數
total-pairs = 已消牌對
total-time = 遊玩時間
total-combo = 最高連擊

## The journey

level-and-name = 第 { $number } 關 · { $name }
play-level = 第 { $number } 關
stars-of = { $stars } / { $most } 星
streak-short = 連勝 { $days } 天
daily-invitation = 今日牌局
arcade-invitation = 一關接一關
free-play-invitation = 棋盤任選
arcade-best = 最多連過 { $stages } 關
free-play-explained = 選一個棋盤，也可以自訂。
chapter-complete = 本章通關！
chapter-perfect = 滿星通關！
journey-complete = 全部通關！
chapter-sealed = 「{ $name }」的畫卷上，已蓋上你的印章。
journey-complete-explained = 從燈火夜到雲霧峰，每一關你都走過了。感謝一路同行。
rules = 規則
got-it = 知道了
show-again = 再看一遍
stage-number = 第 { $stage } 關
combo-goal = 目標 ×{ $goal }
cheer-first = 漂亮！
cheer-second = 精彩！
cheer-third = 出神入化！
ghost = 與最佳成績的差距
speed-bonus = 速度獎勵
ahead-of-record = 比紀錄快 { $seconds } 秒
behind-record = 比紀錄慢 { $seconds } 秒
help-icons = 遊戲中的圖示
help-fuse = 導火線代表時間。在它燒過星星之前清空棋盤可得兩星；若未用輔助，則得三星。
sound = 聲音
screen = 畫面
profile = 存檔
more-looks = 牌背、連線與背景

## The calendar

month-of = { $year } 年 { $month } 月
weekday = { $day ->
        [0] 一
        [1] 二
        [2] 三
        [3] 四
        [4] 五
        [5] 六
       *[6] 日
    }
earlier-month = 上個月
later-month = 下個月
best-streak = 最長 { $days } 天
past-days-explained = 點選過去的日期，可以練習那天的牌局。

## Treasures

treasures = 珍藏
use = 使用
new-treasure = 獲得新珍藏
all-earned = 所有珍藏都已集齊。
stars-missing = 在闖關中再拿 { $stars } 顆星即可獲得。
stars-to-go = 還差 { $stars } 顆
tile-backs = 牌背
line-styles = 連線
backdrops = 自由模式背景
back-jade = 翡翠牌背
back-porcelain = 青花牌背
back-cinnabar = 硃砂牌背
back-gold = 鎏金牌背
line-gold = 金光連線
line-jade = 碧玉連線
line-blossom = 桃花連線
line-starlight = 星光連線
backdrop-named = { $name }背景
festival-tiles = 節慶牌面
tiles-festival = 節慶

## Progress and achievements

pairs-a-minute = 每分鐘消幾對
points-a-pair = 每對平均得分
curve-span = 最近 { $wins } 次過關，最高 { $best }
no-curves-yet = 過關兩次後，這裡會畫出你的進步曲線。
clear-records = 清除戰績
confirm-clear-records = 永久清除所有得分、最佳成績和統計？星星、珍藏、成就和日曆會保留。
achievements = 成就：{ $earned } / { $all }
new-achievements = { $count } 項成就
feat-first-win = 初出茅廬
feat-first-win-how = 過關 1 次
feat-hundred-wins = 身經百戰
feat-hundred-wins-how = 累計過關 100 次
feat-pairs5000 = 成雙成對
feat-pairs5000-how = 累計消除 5000 對
feat-combo10 = 漸入佳境
feat-combo10-how = 達成 10 連擊
feat-combo20 = 勢如破竹
feat-combo20-how = 達成 20 連擊
feat-whole-board-combo = 一氣呵成
feat-whole-board-combo-how = 全程連擊不斷，清空至少 30 對的棋盤
feat-swift = 身輕如燕
feat-swift-how = 不用輔助清空至少 50 對的棋盤，平均每對不到 2 秒
feat-photo-finish = 千鈞一髮
feat-photo-finish-how = 在只剩不到 3 秒時過關
feat-unaided25 = 自力更生
feat-unaided25-how = 不用輔助過關 25 次
feat-big-board = 愚公移山
feat-big-board-how = 清空至少 200 對的棋盤
feat-all-gravities = 四面八方
feat-all-gravities-how = 在全部 13 種重力（含無重力）下過關
feat-all-covers = 披荊斬棘
feat-all-covers-how = 清空同時有冰塊、木箱、鎖和蓋牌的棋盤
feat-puzzler = 迎刃而解
feat-puzzler-how = 解開闖關中的所有謎題
feat-ghost-beaten = 更上一層樓
feat-ghost-beaten-how = 在同一盤上打破自己的紀錄
feat-streak7 = 七日不輟
feat-streak7-how = 連續 7 天，每日一局首次挑戰就過關
feat-dailies30 = 日積月累
feat-dailies30-how = 累計 30 天，每日一局首次挑戰就過關
feat-arcade5 = 連過五關
feat-arcade5-how = 街機模式一輪連過 5 關
feat-arcade10 = 所向披靡
feat-arcade10-how = 街機模式一輪連過 10 關
feat-perfect-chapter = 白璧無瑕
feat-perfect-chapter-how = 拿到一章的全部 18 顆星
feat-journeys-end = 行萬里路
feat-journeys-end-how = 完成闖關中的所有關卡

## Sharing

copy-code = 複製分享碼
copy-link = 複製連結
copy-result = 複製成績
paste-code = 貼上分享碼
keep-level = 收藏關卡
code-copied = 已複製，傳給別人就能玩同一盤。
result-copied = 成績已複製。
no-clipboard = 這裡無法使用剪貼簿。
code-empty = 請先複製分享碼或連結，再貼到這裡。
code-bad-character = 這不是分享碼：分享碼裡不會有「{ $detail }」。
code-too-long = 這段文字太長，不是分享碼。
code-damaged = 分享碼有誤或不完整，請重新複製完整的分享碼。
code-newer = 這個分享碼來自較新版本的遊戲。
bad-seed = 「{ $detail }」不是有效的亂數種子，請使用 0 到 18446744073709551615 的整數。

## Settings

music = 音樂
effects = 音效
language = 語言
language-system = 系統預設
language-en = English
language-zh-Hans = 简体中文
language-zh-Hant = 繁體中文
tile-set = 牌面
tiles-Pictures = 圖案
tiles-Mahjong = 麻將
tiles-Digits = 數字
tiles-any = 玩家自選
high-contrast = 高對比
reduced-motion = 減少動畫
full-screen = 全螢幕
no-chinese-font = 找不到中文字型，遊戲將使用英文。請安裝 Noto Sans CJK 等字型。
chinese-font-offline = 中文字型下載失敗，遊戲暫以英文顯示。連上網路後請重新載入。

## Help

help-rule = 兩兩消掉相同的牌，清空棋盤即可過關。兩張牌之間的連線只能經過空位，最多轉兩次彎；棋盤外圍也算空位。
help-fair = 每盤牌開局時都一定有解。照著提示走不會陷入死局，沒有把握時提示也會明說。無牌可連時計時暫停，洗牌不扣次數。
help-score = 每消一對得 100 分，連續快速消除可形成連擊，過關越快，速度獎勵越多。提示、點亮、主動洗牌和復原都算輔助。
help-pointer = 在牌上按右鍵或長按，可以點亮所有相同的牌。
controls = 操作
keyboard = 鍵盤
gamepad = 手把
control-move = 移動
keys-move = 方向鍵、Tab
pad-move = 十字鍵、左搖桿
control-pick = 選牌、確認
keys-pick = Enter、空白鍵
pad-pick = A
control-pause = 暫停、返回
keys-pause = Esc、P
pad-pause = Start、B
control-hint = 提示
keys-hint = H
pad-hint = Y
control-light = 點亮相同的牌
keys-light = L
pad-light = X
control-undo = 復原、重做
keys-undo = Ctrl+Z、Ctrl+Y
pad-undo = LB、RB
control-reshuffle = 洗牌
keys-reshuffle = S
pad-reshuffle = Select
control-restart = 重新開始、新局
keys-restart = R、N
pad-restart = 暫停選單
control-zoom = 縮放
keys-zoom = +、-
pad-zoom = RT、LT
control-copy = 複製、貼上分享碼
keys-copy = Ctrl+C、Ctrl+V
pad-copy = 選單
control-fullscreen = 全螢幕、說明
keys-fullscreen = F11、F1
pad-fullscreen = 選單
credits = 使用 Bevy 製作。字型為 Noto Sans 與 Libertinus Serif，採用 SIL 開放字型授權。

## Making levels

new-level = 新增關卡
start-from = 改編現有關卡
open-file = 開啟檔案
open-folder = 開啟資料夾
edit = 編輯
delete = 刪除
save = 儲存
my-copy = 我的{ $name }
continue-draft = 繼續編輯：{ $name }
continue-unnamed-draft = 繼續編輯未儲存的關卡
no-levels-yet = 你製作或收藏的關卡會出現在這裡。
drop-a-file = 也可以把檔案拖曳到視窗上。
levels-folder = 你的關卡儲存在 { $detail }
level-saved = 已存入「我的關卡」：{ $detail }
level-reloaded = 關卡已重新載入。
level-broken = 有錯誤
broken-title = 這個關卡無法遊玩
fix = 修改方法：{ $fix }
confirm-delete = 永久刪除 { $detail }？
confirm-overwrite = 取代關卡 { $detail }？
confirm-discard = 編輯器裡的關卡還有未儲存的修改。要放棄嗎？
mend-first = 還不能玩：{ $detail }
checking = 正在檢查…
check-odd = 還不能玩：牌必須成對，現在有 { $tiles } 張。
check-dealt = 有解，正在評估難度…
check-rated = 有解。難度 { $difficulty } / 10 · 開局有 { $moves } 種消法 · 隨手亂消有 { $dead }% 的機率陷入死局
brush-tile = 牌
brush-wall = 牆
brush-gap = 空位
brush-symbol = 指定牌
canvas = 繪製棋盤
mirror = 鏡像
mirror-None = 關
mirror-LeftRight = 左右
mirror-TopBottom = 上下
mirror-Both = 上下左右
name = 名稱
columns = 欄數
rows = 列數
kinds = 圖案種數
automatic = 自動
gravity = 重力
gravity-Off = 無
gravity-Down = 向下
gravity-Up = 向上
gravity-Left = 向左
gravity-Right = 向右
gravity-SplitVertical = 上下分開
gravity-SplitHorizontal = 左右分開
gravity-GatherVertical = 上下靠攏
gravity-GatherHorizontal = 左右靠攏
gravity-ShearRows = 左右交錯
gravity-ShearColumns = 上下交錯
gravity-Outward = 向外
gravity-Inward = 向內
countdown = 倒數計時
time-per-pair = 每對計時
time-in-all = 整局計時
seconds = 秒數
bonus-seconds = 獎勵秒數
around-edge = 可繞到棋盤外
reshuffle-in-place = 原位互換
reshuffle-scatter = 打散重排
reshuffles = 洗牌次數
hints = 提示次數
unlimited = 不限
seed = 亂數種子

## Saving

profile-restored = 存檔損毀，已還原到上一份完好的備份。損毀的存檔已另外保留。
profile-reset = 存檔損毀且沒有可用的備份，已建立新存檔。損毀的存檔已另外保留。
round-damaged = 儲存的牌局已損毀，無法繼續。
draft-damaged = 編輯器裡有一個未儲存的關卡損毀了，已另外保留。
profile-newer = 存檔來自較新版本的遊戲。為避免損毀，這次的進度不會存入。
export-profile = 匯出存檔
import-profile = 匯入存檔
profile-exported = 存檔已匯出至 { $detail }
profile-imported = 存檔已合併，原有進度都在。
import-damaged = 這個存檔已損毀或不完整，無法匯入。
import-newer = 這個存檔來自較新版本的遊戲，無法匯入。
import-too-large = 這個存檔超過了 { $mebibytes } MiB 的上限，無法匯入。
storage-fleeting = 此瀏覽器可能會清除你的進度。請在「設定」中匯出存檔備份。
storage-not-lasting = 此瀏覽器不保證長期保留你的進度。
cannot-save = 遊戲暫時無法儲存。你可以繼續玩，稍後會重試。
cannot-save-full = 儲存空間已滿，遊戲無法儲存。你可以繼續玩，也可以在「設定」中匯出存檔。
cannot-save-blocked = 此瀏覽器封鎖了儲存空間，遊戲無法儲存。你可以繼續玩，也可以在「設定」中匯出存檔。
cannot-save-read-only = 資料夾無法寫入，遊戲無法儲存。你可以繼續玩，也可以在「設定」中匯出存檔。
cannot-save-busy = 另一個遊戲視窗卡住了，暫時無法儲存。你可以繼續玩。
cannot-draw = 顯示卡驅動程式無法繪製視窗，連連看已儲存進度並結束。重新開啟遊戲即可繼續。驅動程式的錯誤訊息：{ $detail }

## The names of the shipped levels, whose files are in English

name-of-arcade = 街機
name-of-daily = 每日一局
name-of-custom = 自訂
name-of-classic = 經典
name-of-digits = 數字
name-of-large = 大棋盤
name-of-medium = 中棋盤
name-of-phone = 手機直式
name-of-small = 小棋盤
name-of-shisen-sho = 麻將連連看
name-of-a-straight-line = 直線
name-of-one-turn = 轉一次彎
name-of-two-turns = 轉兩次彎
name-of-around-the-edge = 繞到棋盤外
name-of-one-turn-too-many = 多轉一次彎
name-of-paper-fan = 紙扇
name-of-lantern = 燈籠
name-of-goldfish = 金魚
name-of-festival-gate = 牌樓
name-of-lantern-riddle = 燈謎
name-of-pagoda = 寶塔
name-of-green-hills = 青山
name-of-panda = 熊貓
name-of-willow = 垂柳
name-of-bamboo-grove = 竹林
name-of-stone-steps = 石階
name-of-temple-bell = 古寺鐘
name-of-pennants = 彩旗
name-of-teapot = 茶壺
name-of-jade-comb = 玉梳
name-of-crescent-moon = 新月
name-of-arrowhead = 箭鏃
name-of-homeward-sails = 歸帆
name-of-gorge = 峽谷
name-of-moon-bridge = 月橋
name-of-butterfly = 蝴蝶
name-of-two-currents = 雙流
name-of-whirlpool = 漩渦
name-of-river-pearl = 江珠
name-of-gourd = 葫蘆
name-of-fallen-leaf = 落葉
name-of-wine-jar = 酒罈
name-of-mooncake = 月餅
name-of-acorn = 橡實
name-of-golden-carp = 金鯉
name-of-frosted-window = 霜窗
name-of-drift-and-icicles = 積雪冰柱
name-of-year-s-end = 歲末
name-of-pinwheel = 風車
name-of-snowman = 雪人
name-of-snowy-owl = 雪鴞
name-of-frozen-pond = 冰池
name-of-snowflake = 雪花
name-of-ice-fishing = 冰釣
name-of-frozen-falls = 冰瀑
name-of-ice-lantern = 冰燈
name-of-ice-palace = 水晶宮
name-of-river-junk = 貨船
name-of-warehouse = 貨棧
name-of-stilt-house = 吊腳樓
name-of-fish-on-ice = 一簍冰鮮
name-of-tea-chests = 茶箱
name-of-treasure-ship = 寶船
name-of-brass-padlock = 銅鎖
name-of-palace-gate = 宮門
name-of-imperial-seal = 玉璽
name-of-corner-tower = 角樓
name-of-jewel-box = 百寶箱
name-of-forbidden-city = 紫禁城
name-of-misty-peak = 霧鎖青峰
name-of-veiled-moon = 雲遮月
name-of-sea-of-clouds = 雲海
name-of-hanging-temple = 懸空寺
name-of-hermit-s-hut = 雲深不知處
name-of-above-the-clouds = 凌絕頂
name-of-the-thaw = 破冰
name-of-boxed-in = 開箱
name-of-lock-and-key = 開鎖
name-of-a-quick-peek = 蓋牌
