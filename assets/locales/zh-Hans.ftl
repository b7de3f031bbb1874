# A model-made translation. The sections follow en.ftl.

## Title and common words

tagline = 连起两张相同的牌，最多拐两次弯。
play = 开始
learn = 新手教程
continue = 继续
campaign = 闯关
free-play = 自由模式
daily = 每日一局
arcade = 街机
zen = 禅境
my-levels = 我的关卡
records = 战绩
settings = 设置
help = 帮助
quit = 退出游戏
back = 返回
next = 下一关
cancel = 取消
yes = 确定
on = 开
off = 关
step-back = { $setting }：上一项
step-on = { $setting }：下一项
are-you-sure = 确定吗？

## Choosing a board

presets = 预设棋盘
shisen-sizes = 麻将连连看
custom-board = 自定义棋盘
custom-odd = 牌必须成对：请把行数或列数改为偶数。
untimed = 不限时
zen-explained = 不计时，不计分，不会输。
chapter = { $number ->
        [1] 灯火夜
        [2] 翠竹谷
        [3] 梅花暮
        [4] 碧水江
        [5] 丹枫秋
        [6] 静雪山
        [7] 寒冰湖
        [8] 千帆渡
        [9] 九重门
        [10] 云雾峰
       *[other] 山外山
    }
star-one = 清空棋盘
star-two = 在 { $par } 内清空棋盘
star-three = 不用辅助，在 { $par } 内清空棋盘
daily-of = 每日一局 · { $date }
daily-explained = 今天大家玩的是同一盘，只计第一次的成绩。
daily-abandoned = 今天的第一次挑战没有完成。
daily-practise = 练习这一盘
daily-practice = 这是练习，只计第一次的成绩。
daily-won = 过关！未用辅助，用时 { $time }，得分 { $score }
daily-won-assisted = 过关！用了辅助，用时 { $time }，得分 { $score }
daily-out-of-time = 时间到，得分 { $score }
daily-share = 连连看每日一局 { $date }
streak = 每日连胜：{ $days } 天

## During a round

time = 时间
score = 得分
best = 最佳
pairs-left = 剩余牌对
combo = 连击
ghost-ahead = 领先 { $pairs }
ghost-behind = 落后 { $pairs }
ghost-level = 持平
ghost-faster = 快 { $seconds } 秒
ghost-slower = 慢 { $seconds } 秒
arcade-stage = 街机 · 第 { $stage } 关
pause = 暂停
hint = 提示
reshuffle = 洗牌
undo = 撤销
redo = 重做
rewind = 回退
restart = 重新开始
new-game = 新开一局
skip = 跳过
paused = 已暂停
resume = 继续
menu = 菜单
leave = 离开
editor = 编辑器
play-on = 继续玩
confirm-restart = 放弃本局，从头再玩这一盘？
confirm-new-game = 放弃本局，新开一局？
confirm-new-run = 放弃这一轮，从第一关重新开始？
confirm-daily = 今天这一盘只计第一次的成绩。要放弃吗？
confirm-quit = 退出游戏？本局会保留，下次可以继续。
refused-turns = 连不上：最多只能拐两次弯。
refused-walled-in = 这张牌被围住了，连不出去。
thinking = 正在推算…
hint-safe = 放心消，这一对消掉后仍能清空棋盘。
hint-unsure = 这一对能消，但不保证之后能清空棋盘，所以不扣提示次数。
rewound = 已回退到还能清空棋盘的那一步。
rewound-spoiler = 已回退到还能清空棋盘的那一步。刚才错在消了标出的这一对。
no-hints-left = 提示次数用完了。
no-reshuffles-left = 洗牌次数用完了。
puzzle-not-reshuffled = 谜题关卡不能洗牌。
nothing-to-undo = 没有可撤销的步骤。
nothing-to-redo = 没有可重做的步骤。
no-time-to-undo = 剩余时间不够，无法撤销。
zoom-tip = 用双指或滚轮缩放，拖动可移动棋盘
stuck-title = 无牌可连
stuck-dealt = 计时已暂停，这次洗牌不扣次数。
stuck-puzzle = 计时已暂停，换个顺序试试。
spoiled-title = 这一盘已无法清空
spoiled-explained = 之前有一步走错了，回退就能看到错在哪里。

## What sets a level apart

rule-Down = 牌向下落
rule-Up = 牌向上升
rule-Left = 牌向左滑
rule-Right = 牌向右滑
rule-SplitVertical = 牌向上下两边分开
rule-SplitHorizontal = 牌向左右两边分开
rule-GatherVertical = 牌从上下向中间聚拢
rule-GatherHorizontal = 牌从左右向中间聚拢
rule-ShearRows = 上半边向左滑，下半边向右滑
rule-ShearColumns = 左半边向下落，右半边向上升
rule-Outward = 牌向四角散开
rule-Inward = 牌向中心聚拢
rule-closed-edge = 连线不能绕到棋盘外
rule-puzzle = 谜题：布局固定，顺序是关键
rule-walls = 墙会挡住连线
rule-bonus = 每消一对加 { $seconds } 秒

## The tutorial

lesson-of-1-straight = 选两张相同的牌。只要能用直线穿过空位连起来，它们就会消失。
lesson-of-2-one-turn = 连线可以拐一次弯。
lesson-of-3-two-turns = 连线可以拐两次弯，但不能穿过牌或墙。
lesson-of-4-around = 连线也可以从棋盘外面绕过去。
lesson-of-5-three-turns = 先试试两个苹果：要拐三次弯，连不上。再消掉别的牌，给它们让出路来。
lesson-of-ice = 冻住的牌不能消。消掉它旁边的牌，冰就碎了。
lesson-of-crate = 木箱和墙一样会挡住连线。消掉它旁边的牌，木箱就碎了。
lesson-of-lock = 上了锁的牌不能消。把带钥匙的牌都消掉，锁就全开了。
lesson-of-face-down = 盖牌点一下就能偷看，也照样能消。消掉它旁边的牌，它就会翻开。
lesson-done = 做得好！
tutorial-done = 全都学会了！

## Unfinished rounds

unfinished-rounds = 未完成的牌局
no-unfinished-rounds = 中途离开的牌局会留在这里。
unfinished-title = 这一局还没玩完
start-over = 放弃并重新开始
pairs-left-of = 共 { $pairs } 对，还剩 { $left } 对
round-continued = 已恢复上次的进度，按 R 可重新开始。
round-gone = 这一局已无法继续。
confirm-forget = 放弃还没玩完的“{ $name }”？
confirm-make-room = 未完成的牌局最多保留 { $most } 局，已经满了。放弃最早的“{ $name }”？

## Covers

cover-ice = 冰块
cover-crate = 木箱
cover-lock = 锁
cover-key = 钥匙
cover-face-down = 盖牌
rule-ice = 消掉冰块旁的牌即可破冰
rule-crate = 消掉木箱旁的牌即可打碎木箱
rule-lock = 消掉所有带钥匙的牌即可开锁
rule-face-down = 盖牌点一下就能偷看
help-covers = 障碍：点一下进入教程

## Results and records

cleared = 过关！
pairs-to-go = 还差 { $pairs } 对
out-of-time = 时间到
record-beaten = 新纪录！原纪录是 { $best }
record-first = 首次通关！
record-stands = 最高纪录仍是 { $best }
record-unassisted = 未用辅助的最高纪录仍是 { $best }
rank = 第 { $rank } 名
earned-hint = 奖励一次提示。
earned-reshuffle = 奖励一次洗牌。
earned-both = 奖励提示和洗牌各一次。
same-board = 重玩这一盘
retry = 重玩本盘
top-ten = 前十名
top-ten-explained = 未用辅助的成绩排在前面。除闯关外，只收录每盘新牌第一次玩的成绩。
by-level = 各关战绩
no-results = 还没有成绩。
date = 日期
help-used = 辅助
unassisted = 未用辅助
stages = { $stages } 关
used-hints = 提示 { $count } 次
used-light-ups = 点亮 { $count } 次
used-reshuffles = 洗牌 { $count } 次
used-undos = 撤销 { $count } 次
total-won = 过关次数
total-unassisted = 未用辅助
total-out-of-time = 超时次数
total-pairs = 已消牌对
total-time = 游戏时长
total-combo = 最高连击

## The journey

level-and-name = 第 { $number } 关 · { $name }
play-level = 第 { $number } 关
stars-of = { $stars } / { $most } 星
streak-short = 连胜 { $days } 天
daily-invitation = 今日牌局
arcade-invitation = 一关接一关
free-play-invitation = 棋盘任选
arcade-best = 最多连过 { $stages } 关
free-play-explained = 选一个棋盘，也可以自定义。
chapter-complete = 本章通关！
chapter-perfect = 满星通关！
journey-complete = 全部通关！
chapter-sealed = “{ $name }”的画卷上，已盖上你的印章。
journey-complete-explained = 从灯火夜到云雾峰，每一关你都走过了。感谢一路同行。
rules = 规则
got-it = 知道了
show-again = 再看一遍
stage-number = 第 { $stage } 关
combo-goal = 目标 ×{ $goal }
cheer-first = 漂亮！
cheer-second = 精彩！
cheer-third = 出神入化！
ghost = 与最佳成绩的差距
speed-bonus = 速度奖励
ahead-of-record = 比纪录快 { $seconds } 秒
behind-record = 比纪录慢 { $seconds } 秒
help-icons = 游戏中的图标
help-fuse = 导火线代表时间。在它烧过星星之前清空棋盘可得两星；若未用辅助，则得三星。
sound = 声音
screen = 画面
profile = 存档
more-looks = 牌背、连线与背景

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
earlier-month = 上个月
later-month = 下个月
best-streak = 最长 { $days } 天
past-days-explained = 点击过去的日期，可以练习那天的牌局。

## Treasures

treasures = 珍藏
use = 使用
new-treasure = 获得新珍藏
all-earned = 所有珍藏都已集齐。
stars-missing = 在闯关中再拿 { $stars } 颗星即可获得。
stars-to-go = 还差 { $stars } 颗
tile-backs = 牌背
line-styles = 连线
backdrops = 自由模式背景
back-jade = 翡翠牌背
back-porcelain = 青花牌背
back-cinnabar = 朱砂牌背
back-gold = 鎏金牌背
line-gold = 金光连线
line-jade = 碧玉连线
line-blossom = 桃花连线
line-starlight = 星光连线
backdrop-named = { $name }背景
festival-tiles = 节庆牌面
tiles-festival = 节庆

## Progress and achievements

pairs-a-minute = 每分钟消几对
points-a-pair = 每对平均得分
curve-span = 最近 { $wins } 次过关，最高 { $best }
no-curves-yet = 过关两次后，这里会画出你的进步曲线。
clear-records = 清除战绩
confirm-clear-records = 永久清除所有得分、最佳成绩和统计？星星、珍藏、成就和日历会保留。
achievements = 成就：{ $earned } / { $all }
new-achievements = { $count } 项成就
feat-first-win = 初出茅庐
feat-first-win-how = 过关 1 次
feat-hundred-wins = 身经百战
feat-hundred-wins-how = 累计过关 100 次
feat-pairs5000 = 成双成对
feat-pairs5000-how = 累计消除 5000 对
feat-combo10 = 渐入佳境
feat-combo10-how = 达成 10 连击
feat-combo20 = 势如破竹
feat-combo20-how = 达成 20 连击
feat-whole-board-combo = 一气呵成
feat-whole-board-combo-how = 全程连击不断，清空至少 30 对的棋盘
feat-swift = 身轻如燕
feat-swift-how = 不用辅助清空至少 50 对的棋盘，平均每对不到 2 秒
feat-photo-finish = 千钧一发
feat-photo-finish-how = 在只剩不到 3 秒时过关
feat-unaided25 = 自力更生
feat-unaided25-how = 不用辅助过关 25 次
feat-big-board = 愚公移山
feat-big-board-how = 清空至少 200 对的棋盘
feat-all-gravities = 四面八方
feat-all-gravities-how = 在全部 13 种重力（含无重力）下过关
feat-all-covers = 披荆斩棘
feat-all-covers-how = 清空同时有冰块、木箱、锁和盖牌的棋盘
feat-puzzler = 迎刃而解
feat-puzzler-how = 解开闯关中的所有谜题
feat-ghost-beaten = 更上一层楼
feat-ghost-beaten-how = 在同一盘上打破自己的纪录
feat-streak7 = 七日不辍
feat-streak7-how = 连续 7 天，每日一局首次挑战就过关
feat-dailies30 = 日积月累
feat-dailies30-how = 累计 30 天，每日一局首次挑战就过关
feat-arcade5 = 连过五关
feat-arcade5-how = 街机模式一轮连过 5 关
feat-arcade10 = 所向披靡
feat-arcade10-how = 街机模式一轮连过 10 关
feat-perfect-chapter = 白璧无瑕
feat-perfect-chapter-how = 拿到一章的全部 18 颗星
feat-journeys-end = 行万里路
feat-journeys-end-how = 完成闯关中的所有关卡

## Sharing

copy-code = 复制分享码
copy-link = 复制链接
copy-result = 复制成绩
paste-code = 粘贴分享码
keep-level = 收藏关卡
code-copied = 已复制，发给别人就能玩同一盘。
result-copied = 成绩已复制。
no-clipboard = 这里无法使用剪贴板。
code-empty = 请先复制分享码或链接，再粘贴到这里。
code-bad-character = 这不是分享码：分享码里不会有“{ $detail }”。
code-too-long = 这段文字太长，不是分享码。
code-damaged = 分享码有误或不完整，请重新复制完整的分享码。
code-newer = 这个分享码来自较新版本的游戏。
bad-seed = “{ $detail }”不是有效的随机种子，请使用 0 到 18446744073709551615 的整数。

## Settings

music = 音乐
effects = 音效
language = 语言
language-system = 跟随系统
language-en = English
language-zh-Hans = 简体中文
language-zh-Hant = 繁體中文
tile-set = 牌面
tiles-Pictures = 图案
tiles-Mahjong = 麻将
tiles-Digits = 数字
tiles-any = 玩家自选
high-contrast = 高对比度
reduced-motion = 减少动画
full-screen = 全屏
no-chinese-font = 找不到中文字体，游戏将使用英文。请安装 Noto Sans CJK 等字体。
chinese-font-offline = 中文字体下载失败，游戏暂以英文显示。联网后请重新加载。

## Help

help-rule = 两两消掉相同的牌，清空棋盘即可过关。两张牌之间的连线只能经过空位，最多拐两次弯；棋盘外围也算空位。
help-fair = 每盘牌开局时都一定有解。照着提示走不会陷入死局，没有把握时提示也会明说。无牌可连时计时暂停，洗牌不扣次数。
help-score = 每消一对得 100 分，连续快速消除可形成连击，过关越快，速度奖励越多。提示、点亮、主动洗牌和撤销都算辅助。
help-pointer = 右键点击或长按一张牌，可以点亮所有相同的牌。
controls = 操作
keyboard = 键盘
gamepad = 手柄
control-move = 移动
keys-move = 方向键、Tab
pad-move = 十字键、左摇杆
control-pick = 选牌、确认
keys-pick = Enter、空格
pad-pick = A
control-pause = 暂停、返回
keys-pause = Esc、P
pad-pause = Start、B
control-hint = 提示
keys-hint = H
pad-hint = Y
control-light = 点亮相同的牌
keys-light = L
pad-light = X
control-undo = 撤销、重做
keys-undo = Ctrl+Z、Ctrl+Y
pad-undo = LB、RB
control-reshuffle = 洗牌
keys-reshuffle = S
pad-reshuffle = Select
control-restart = 重新开始、新局
keys-restart = R、N
pad-restart = 暂停菜单
control-zoom = 缩放
keys-zoom = +、-
pad-zoom = RT、LT
control-copy = 复制、粘贴分享码
keys-copy = Ctrl+C、Ctrl+V
pad-copy = 菜单
control-fullscreen = 全屏、帮助
keys-fullscreen = F11、F1
pad-fullscreen = 菜单
credits = 使用 Bevy 制作。字体为 Noto Sans 和 Libertinus Serif，采用 SIL 开放字体许可证。

## Making levels

new-level = 新建关卡
start-from = 改编现有关卡
open-file = 打开文件
open-folder = 打开文件夹
edit = 编辑
delete = 删除
save = 保存
my-copy = 我的{ $name }
continue-draft = 继续编辑：{ $name }
continue-unnamed-draft = 继续编辑未保存的关卡
no-levels-yet = 你制作或收藏的关卡会出现在这里。
drop-a-file = 也可以把文件拖到窗口上。
levels-folder = 你的关卡保存在 { $detail }
level-saved = 已存入“我的关卡”：{ $detail }
level-reloaded = 关卡已重新加载。
level-broken = 有错误
broken-title = 无法开始这个关卡
fix = 修改方法：{ $fix }
confirm-delete = 永久删除 { $detail }？
confirm-overwrite = 覆盖关卡 { $detail }？
confirm-discard = 编辑器里的关卡还有未保存的修改。要放弃吗？
mend-first = 还不能玩：{ $detail }
checking = 正在检查…
check-odd = 还不能玩：牌必须成对，现在有 { $tiles } 张。
check-dealt = 有解，正在评估难度…
check-rated = 有解。难度 { $difficulty } / 10 · 开局有 { $moves } 种消法 · 随手乱消有 { $dead }% 的概率陷入死局
brush-tile = 牌
brush-wall = 墙
brush-gap = 空位
brush-symbol = 指定牌
canvas = 绘制棋盘
mirror = 镜像
mirror-None = 关
mirror-LeftRight = 左右
mirror-TopBottom = 上下
mirror-Both = 上下左右
name = 名称
columns = 列数
rows = 行数
kinds = 图案种数
automatic = 自动
gravity = 重力
gravity-Off = 无
gravity-Down = 向下
gravity-Up = 向上
gravity-Left = 向左
gravity-Right = 向右
gravity-SplitVertical = 上下分开
gravity-SplitHorizontal = 左右分开
gravity-GatherVertical = 上下聚拢
gravity-GatherHorizontal = 左右聚拢
gravity-ShearRows = 左右交错
gravity-ShearColumns = 上下交错
gravity-Outward = 向外
gravity-Inward = 向内
countdown = 倒计时
time-per-pair = 每对计时
time-in-all = 整局计时
seconds = 秒数
bonus-seconds = 奖励秒数
around-edge = 可绕到棋盘外
reshuffle-in-place = 原位互换
reshuffle-scatter = 打散重排
reshuffles = 洗牌次数
hints = 提示次数
unlimited = 不限
seed = 随机种子

## Saving

profile-restored = 存档损坏，已恢复到上一份完好的备份。损坏的存档已另行保留。
profile-reset = 存档损坏且没有可用的备份，已新建存档。损坏的存档已另行保留。
round-damaged = 保存的牌局已损坏，无法继续。
draft-damaged = 编辑器里有一个未保存的关卡损坏了，已另行保留。
profile-newer = 存档来自较新版本的游戏。为避免损坏它，本次的进度不会存入。
export-profile = 导出存档
import-profile = 导入存档
profile-exported = 存档已导出到 { $detail }
profile-imported = 存档已合并，原有进度都在。
import-damaged = 这个存档已损坏或不完整，无法导入。
import-newer = 这个存档来自较新版本的游戏，无法导入。
import-too-large = 这个存档超过了 { $mebibytes } MiB 的上限，无法导入。
storage-fleeting = 此浏览器可能会清除你的进度。请在“设置”中导出存档备份。
storage-not-lasting = 此浏览器不保证长期保留你的进度。
cannot-save = 游戏暂时无法保存。你可以继续玩，稍后会重试。
cannot-save-full = 存储空间已满，游戏无法保存。你可以继续玩，也可以在“设置”中导出存档。
cannot-save-blocked = 此浏览器禁止了存储，游戏无法保存。你可以继续玩，也可以在“设置”中导出存档。
cannot-save-read-only = 数据文件夹不可写入，游戏无法保存。你可以继续玩，也可以在“设置”中导出存档。
cannot-save-busy = 另一个游戏窗口卡住了，暂时无法保存。你可以继续玩。
cannot-draw = 显卡驱动无法绘制窗口，连连看已保存进度并退出。重新打开游戏即可继续。驱动的错误信息：{ $detail }

## The names of the shipped levels, whose files are in English

name-of-arcade = 街机
name-of-daily = 每日一局
name-of-custom = 自定义
name-of-classic = 经典
name-of-digits = 数字
name-of-large = 大棋盘
name-of-medium = 中棋盘
name-of-phone = 手机竖屏
name-of-small = 小棋盘
name-of-shisen-sho = 麻将连连看
name-of-a-straight-line = 直线
name-of-one-turn = 拐一次弯
name-of-two-turns = 拐两次弯
name-of-around-the-edge = 绕到棋盘外
name-of-one-turn-too-many = 多拐一次弯
name-of-paper-fan = 纸扇
name-of-lantern = 灯笼
name-of-goldfish = 金鱼
name-of-festival-gate = 牌楼
name-of-lantern-riddle = 灯谜
name-of-pagoda = 宝塔
name-of-green-hills = 青山
name-of-panda = 熊猫
name-of-willow = 垂柳
name-of-bamboo-grove = 竹林
name-of-stone-steps = 石阶
name-of-temple-bell = 古寺钟
name-of-pennants = 彩旗
name-of-teapot = 茶壶
name-of-jade-comb = 玉梳
name-of-crescent-moon = 新月
name-of-arrowhead = 箭镞
name-of-homeward-sails = 归帆
name-of-gorge = 峡谷
name-of-moon-bridge = 月桥
name-of-butterfly = 蝴蝶
name-of-two-currents = 双流
name-of-whirlpool = 漩涡
name-of-river-pearl = 江珠
name-of-gourd = 葫芦
name-of-fallen-leaf = 落叶
name-of-wine-jar = 酒坛
name-of-mooncake = 月饼
name-of-acorn = 橡果
name-of-golden-carp = 金鲤
name-of-frosted-window = 霜窗
name-of-drift-and-icicles = 积雪冰凌
name-of-year-s-end = 岁末
name-of-pinwheel = 风车
name-of-snowman = 雪人
name-of-snowy-owl = 雪鸮
name-of-frozen-pond = 冰池
name-of-snowflake = 雪花
name-of-ice-fishing = 冰钓
name-of-frozen-falls = 冰瀑
name-of-ice-lantern = 冰灯
name-of-ice-palace = 水晶宫
name-of-river-junk = 货船
name-of-warehouse = 货栈
name-of-stilt-house = 吊脚楼
name-of-fish-on-ice = 一篓冰鲜
name-of-tea-chests = 茶箱
name-of-treasure-ship = 宝船
name-of-brass-padlock = 铜锁
name-of-palace-gate = 宫门
name-of-imperial-seal = 玉玺
name-of-corner-tower = 角楼
name-of-jewel-box = 百宝箱
name-of-forbidden-city = 紫禁城
name-of-misty-peak = 雾锁青峰
name-of-veiled-moon = 云遮月
name-of-sea-of-clouds = 云海
name-of-hanging-temple = 悬空寺
name-of-hermit-s-hut = 云深不知处
name-of-above-the-clouds = 凌绝顶
name-of-the-thaw = 破冰
name-of-boxed-in = 开箱
name-of-lock-and-key = 开锁
name-of-a-quick-peek = 盖牌
