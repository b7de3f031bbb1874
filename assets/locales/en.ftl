## Title and common words

# What the game is called where this language is spoken.
game-name = Lianliankan
list-comma = {", "}
tagline = Join matching tiles: two turns at most.
play = Play
learn = Learn to play
continue = Continue
campaign = Campaign
free-play = Free play
daily = Daily
arcade = Arcade
my-levels = My levels
records = Records
collection = Collection
more = More
share = Share
relaxed = Relaxed
pace-question = How do you like to play?
pace-timed = With a clock
pace-timed-detail = Beat the fuse
pace-relaxed-detail = No clock, no hurry
settings = Settings
help = Help
quit = Quit game
back = Back
next = Next
cancel = Cancel
yes = Yes
on = On
off = Off
step-back = { $setting }: previous
step-on = { $setting }: next
are-you-sure = Are you sure?

## Choosing a board

presets = Presets
custom-board = Custom board
any-size = Any size
smaller = Smaller
larger = Larger
play-size = Play { $size }
race-board = Board to race on
custom-odd = Tiles come in pairs: use an even number of rows or columns.
untimed = No limit
time-limit = { $time } limit
time-to-start = { $time } to start
star-one = Clear the board
star-two = Clear it within { $par }
star-three = Clear it within { $par } without help
star-goal = Reach the goal
star-goal-two = Reach it within { $par }
star-goal-three = Reach it within { $par } without help
star-relaxed-two = Use help at most { $uses } times
star-relaxed-three = Use no help
what-help-is = Help is a hint, a reshuffle or an undo.
star-moves-two = { $moves ->
        [one] Reach it in 1 move
       *[other] Reach it within { $moves } moves
    }
star-moves-three = { $moves ->
        [one] Reach it in 1 move without a hint
       *[other] Reach it within { $moves } moves without a hint
    }
daily-counts = This attempt counts.
daily-is-practice = This is only practice.
daily-for-piece = A win earns this day’s piece of the picture.
piece-won = A piece of the month’s picture is yours.
practise = Practise
daily-not-yet = That link is for the daily of { $date }, which has not come yet.
daily-explained = Everyone gets the same board today. Only your first attempt counts.
daily-abandoned = Today’s first attempt was left unfinished.
daily-won = Cleared in { $time } without help: { $score } points
daily-won-assisted = Cleared in { $time } with help: { $score } points
daily-out-of-time = Out of time: { $score } points
streak = Daily streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }

## During a round

time = Time
score = Score
best = Best
pairs-left = Pairs left
pairs = Pairs
lives = Lives
combo = Combo
ghost-ahead = { $pairs } ahead
ghost-behind = { $pairs } behind
ghost-level = Tied
ghost-faster = { $seconds } s faster
ghost-slower = { $seconds } s slower
pause = Pause
hint = Hint
reshuffle = Reshuffle
undo = Undo
redo = Redo
rewind = Rewind
restart = Restart
new-game = New game
skip = Skip
paused = Paused
resume = Resume
menu = Menu
leave = Leave
editor = Editor
play-on = Play on
confirm-restart = Give up this round and start the same board again?
confirm-new-game = Give up this round and start a new one?
confirm-new-run = Give up this run and start a new one?
confirm-daily = Only your first attempt at today’s board counts. Give it up?
confirm-quit = Quit the game? This round is kept for next time.
refused-turns = That line would need more than two turns.
refused-walled-in = No line can get out: that tile is walled in.
thinking = Looking ahead…
hint-safe = This move is safe: the board can still be won.
hint-unsure = This pair can be matched but may not be safe, so the hint is free.
rewound = From here the board can be won.
rewound-spoiler = From here the board can be won. Matching the marked pair spoiled it.
no-hints-left = No hints are left.
no-reshuffles-left = No reshuffles are left.
puzzle-not-reshuffled = A puzzle is never reshuffled.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
no-time-to-undo = There is not enough time left to undo that.
zoom-tip = Pinch or scroll to zoom, drag to pan
stuck-title = No pair can be joined
stuck-dealt = This reshuffle is free.
stuck-puzzle = Try the pairs in another order.
stuck-in-run = A reshuffle costs a life. You have { $lives }.
spoiled-in-run = An earlier move spoiled it. A reshuffle mends that, and costs a life.
confirm-life = In a run, a reshuffle costs a life. If the board is stuck and no life is left, the run ends. Reshuffle now?
life-lost = { $lives ->
        [one] That reshuffle cost a life: 1 is left.
       *[other] That reshuffle cost a life: { $lives } are left.
    }
no-undo-in-run = A run has no undo.
stays-relaxed = This round stays relaxed to its end.
relaxed-in-run = Three times the time. The run then enters no top ten.
out-of-moves = Out of moves
stuck-moves = Nothing is lost. Undo is free, so try another way.
moves-not-reshuffled = A level that counts moves is never reshuffled.
prop-kept = No safe move was found, so you keep the prop.
spoiled-title = This board cannot be won
spoiled-explained = An earlier move spoiled it. Rewind to see which one.

## What sets a level apart

rule-Down = Tiles fall down
rule-Up = Tiles rise
rule-Left = Tiles slide left
rule-Right = Tiles slide right
rule-SplitVertical = Tiles split to the top and bottom
rule-SplitHorizontal = Tiles split to the left and right
rule-GatherVertical = Tiles gather from top and bottom
rule-GatherHorizontal = Tiles gather from left and right
rule-ShearRows = Top rows slide left, bottom rows right
rule-ShearColumns = Left columns fall, right columns rise
rule-Outward = Tiles move out to the corners
rule-Inward = Tiles move in to the centre
rule-closed-edge = Lines must stay inside the fence
rule-puzzle = A puzzle: the wrong order leaves you stuck
rule-walls = Walls block lines
rule-bonus = Each match gives back { $seconds } s

## The tutorial

lesson-of-1-straight = Pick two matching tiles. They vanish if a straight line joins them through empty space.
lesson-of-2-one-turn = The line may turn a corner.
lesson-of-3-two-turns = The line may turn twice. It cannot cross a tile or a wall.
lesson-of-4-around = The line may also go around the outside of the board.
lesson-of-5-three-turns = Try the apples first: three turns are one too many. Then clear a way for them.
lesson-of-ice = A frozen tile cannot be matched. Match a tile beside it, and the ice breaks.
lesson-of-lantern = Match a tile that carries a lantern, and it flies. Free them all to win: the other tiles may stay.
lesson-of-carp = A carp is never matched. Take away the tiles below it, and it slides to the edge and leaps home.
lesson-of-crate = Crates block the line, as walls do. Match a tile beside a crate to break it.
lesson-of-lock = A locked tile cannot be matched. Match every tile with a key, and all the locks open.
lesson-of-face-down = Pick a face-down tile to peek, and match it as usual. A match beside it turns it face up.
tutorial-done = That is all there is to it!

## Unfinished rounds

unfinished-rounds = Unfinished rounds
no-unfinished-rounds = Rounds that you leave unfinished wait for you here.
unfinished-title = You left this unfinished
start-over = Give up and start over
pairs-left-of = { $left } of { $pairs } pairs left
round-continued = Continuing your unfinished round. Press R to restart.
round-gone = That round can no longer be continued.
confirm-forget = Give up the unfinished round of “{ $name }”?
confirm-make-room = Only { $most } unfinished rounds can be kept. Give up the oldest, “{ $name }”?

## Covers

cover-ice = Ice
cover-crate = Crate
cover-lock = Lock
cover-key = Key
cover-face-down = Hidden
cover-lantern = Lantern
cover-carp = Carp
rule-ice = A match beside ice breaks it
rule-lantern = Free the lanterns: match their tiles
rule-carp = Bring the carp home: clear their way to the edge
rule-moves = { $moves ->
        [one] Win in 1 move; undo is free
       *[other] Win within { $moves } moves; undo is free
    }
rule-props = Match quickly to earn firecrackers and compasses
rule-crate = A match beside a crate breaks it
rule-lock = Match every key to open the locks
rule-face-down = Pick a face-down tile to peek
help-covers = Obstacles and goals: press one for its lesson

## Results and records

cleared = Board cleared!
pairs-to-go = { $pairs ->
        [one] 1 pair to go
       *[other] { $pairs } pairs to go
    }
goal-reached = Goal reached!
goals-to-go = Still to go: { $what }
so-many-lanterns = { $count ->
        [one] 1 lantern
       *[other] { $count } lanterns
    }
so-many-carp = { $count } carp
so-many-moves = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
goal-progress = Goal: { $done } of { $total }
spare-pairs = { $pairs ->
        [one] 1 pair to spare: +{ $points }
       *[other] { $pairs } pairs to spare: +{ $points }
    }
moves = Moves
par-moves = For the stars
moves-left = Moves left
out-of-time = Time is up
out-of-lives = No lives are left
finish-without-clock = Finish without the clock
stage-cleared = Stage { $stage } cleared!
next-stage = Next: stage { $stage }
earned-life = You earn a life and a hint.
record-beaten = New record! The old one was { $best }
record-stands = The record stands at { $best }
record-unassisted = The record without help stands at { $best }
rank = No. { $rank }
earned-hint = You earn a hint back.
earned-reshuffle = You earn a reshuffle back.
earned-both = You earn a hint and a reshuffle back.
retry = Retry
top-ten = Top ten
top-ten-explained = Rounds with help rank below those without, and relaxed rounds are not listed. Outside the campaign, only a first attempt at a newly dealt board is.
top-ten-by-moves = The fewest moves rank first. Among equals, rounds with help rank below those without.
by-level = By level
no-results = No results yet.
date = Date
help-used = Help
unassisted = Unaided
stages = Stages: { $stages }
used-hints = { $count ->
        [one] 1 hint
       *[other] { $count } hints
    }
used-light-ups = { $count ->
        [one] 1 light-up
       *[other] { $count } light-ups
    }
used-reshuffles = { $count ->
        [one] 1 reshuffle
       *[other] { $count } reshuffles
    }
used-undos = { $count ->
        [one] 1 undo
       *[other] { $count } undos
    }
total-won = Boards won
total-unassisted = Without help
total-out-of-time = Out of time
total-pairs = Pairs matched
total-time = Time played
total-combo = Longest combo

## The journey

level-and-name = { $number } · { $name }
play-level = Level { $number }
stars-of = { $stars } of { $most } stars
so-many-stars = { $count ->
        [one] 1 star
       *[other] { $count } stars
    }
so-many-levels = { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
race-invitation = With rivals
road = Endless road
road-and-name = Road { $number } · { $name }
streak-short = { $days } in a row
daily-invitation = Today’s board
arcade-invitation = By stages
free-play-invitation = Any board
arcade-best = Best: stage { $stages }
chapter-complete = Chapter complete!
chapter-perfect = A perfect chapter!
journey-complete = The journey’s end!
chapter-sealed = Your seal now marks { $name } on the scroll.
pack-complete = Pack finished!
pack-complete-explained = You have won every level of “{ $name }”.
month-complete = The picture is whole!
month-complete-explained = { $month } now hangs in your Collection.
journey-complete-explained = From the lanterns to the summit, you have won every level. From here the endless road leads on.
rules = Rules
got-it = Got it
show-again = Show again
stage-number = Stage { $stage }
stage-of = Stage { $stage }/{ $stages }
stage-of-run = { $name } · stage { $stage }
endless-run = Endless Run
endless-run-invitation = How far can you get?
run-explained = Stage after stage, with one score. A reshuffle costs a life, and each cleared stage gives one.
endless-run-explained = Ever larger boards, with ever less time. How far can you get?
run-unfinished = Unfinished, at stage { $stage }
run-best = Best: { $score }
so-many-stages = { $count ->
        [one] 1 stage
       *[other] { $count } stages
    }
run-complete = The run is won!
run-complete-explained = { $name }: you have come through every stage, { $stages } in all.
combo-goal = Aim for ×{ $goal }
cheer-first = Nice!
cheer-second = Splendid!
cheer-third = Legendary!
speed-bonus = Speed bonus
help-fuse = The fuse shows your time. Finish before it burns past the stars to earn two stars, or all three if you used no help.
help-relaxed = Relaxed, in the menu and in Settings, takes the clock away. The stars are then for winning, for at most three uses of help, and for none.
profile = Profile

## The calendar

month-of = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
weekday = { $day ->
        [0] Mon
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
       *[6] Sun
    }
earlier-month = Previous month
later-month = Next month
best-streak = Longest streak: { $days }.
streak-explained = Every 7 wins in a streak forgive a missed day.
days-in-hand = Days in hand: { $days }.
past-days-explained = Each win fills in a piece, also on a past day.

## Treasures

treasures = Treasures
months = Pictures of the months
months-explained = Each daily that you win fills in a piece of its month’s picture.
varying = Varied
treasure-in-use = A new treasure, now in use
treasure-in-collection = New in your Collection
dailies-missing = Winning { $count } dailies earns this.
stages-missing = Clearing { $count } stages in one run earns this.
achievements-tab = Achievements
all-earned = You have every treasure that stars can earn.
stars-missing = { $stars ->
        [one] One more star in the campaign earns this.
       *[other] { $stars } more stars in the campaign earn this.
    }
stars-to-go = { $stars } to go
tile-backs = Tile backs
line-styles = Lines
backdrops = Backdrops
back-jade = Jade back
back-porcelain = Porcelain back
back-cinnabar = Cinnabar back
back-gold = Gold back
line-gold = Gold line
line-jade = Jade line
line-blossom = Blossom line
line-starlight = Starlight line
line-dawn = Dawn line
line-ember = Ember line
line-wisteria = Wisteria line
line-frost = Frost line
backdrop-named = { $name } backdrop
tiles-named = { $name } tiles
tiles-festival = Festival
tiles-Animals = Animals
tiles-Teahouse = Teahouse

## Progress and achievements

pairs-a-minute = Pairs per minute
points-a-pair = Points per pair
curve-span = Your last { $wins } wins. Best: { $best }
no-curves-yet = Clear two boards to see your progress here.
clear-records = Clear records
confirm-clear-records = Clear all scores, best times and statistics for good? You keep your stars, treasures, achievements and calendar.
achievements = Achievements: { $earned } of { $all }
new-achievements = { $count } achievements
feat-first-win = First Link
feat-first-win-how = Win a board
feat-hundred-wins = A Hundred Boards
feat-hundred-wins-how = Win 100 boards
feat-pairs5000 = Matchmaker
feat-pairs5000-how = Match 5,000 pairs
feat-combo10 = Kindling
feat-combo10-how = Reach a combo of 10
feat-combo20 = Wildfire
feat-combo20-how = Reach a combo of 20
feat-whole-board-combo = In One Breath
feat-whole-board-combo-how = Clear a whole board of 30 or more pairs in one combo
feat-swift = Swift as a Swallow
feat-swift-how = Clear a board of 50 or more pairs at under 2 s a pair, without help
feat-photo-finish = By a Whisker
feat-photo-finish-how = Win with under 3 s left
feat-unaided25 = Self-Reliant
feat-unaided25-how = Win 25 times without help
feat-big-board = Mountain Mover
feat-big-board-how = Clear a board of 200 or more pairs
feat-all-gravities = Every Which Way
feat-all-gravities-how = Win with all 13 gravity settings, including Off
feat-all-covers = Nothing Stops Me
feat-all-covers-how = Clear a board that has ice, crates, locks and face-down tiles
feat-puzzler = Riddle Master
feat-puzzler-how = Solve every puzzle in the campaign
feat-ghost-beaten = Outrun Your Shadow
feat-ghost-beaten-how = Beat your own best on the same board
feat-streak7 = Seven Suns
feat-streak7-how = Reach a daily streak of 7
feat-dailies30 = A Full Moon
feat-dailies30-how = Win 30 dailies at the first attempt
feat-arcade5 = Five Passes
feat-arcade5-how = Clear 5 stages in one run
feat-arcade10 = Unstoppable
feat-arcade10-how = Clear 10 stages in one run
feat-perfect-chapter = Flawless Jade
feat-perfect-chapter-how = Earn all the stars of a chapter
feat-journeys-end = Ten Thousand Li
feat-journeys-end-how = Clear every level in the campaign

## Races, replays and challenges

race = Race
start-race = Start the race
race-on = Race · { $name }
other-board = Other board
rivals = Rivals
props = Props, earned by combos
you = You
challenger = A friend
computer-pace = Computer · about { $seconds } s per pair
beat-first = Beat { $name } first.
rival-tortoise = Tortoise
rival-panda = Panda
rival-rabbit = Rabbit
rival-carp = Carp
rival-monkey = Monkey
rival-crane = Crane
rival-tiger = Tiger
rival-dragon = Dragon
manner-tortoise = Works down from the top, and never hurries.
manner-panda = Takes whatever lies side by side, and then has a rest.
manner-rabbit = Dashes ahead, and then dozes off.
manner-carp = Flows from each pair to the nearest one.
manner-monkey = Leaps all over the board, and throws every prop at once.
manner-crane = Likes long lines, and keeps an even stride.
manner-tiger = Hunts down one kind after another.
manner-dragon = Sees the whole board, and hardly ever falters.
prop-number = Prop { $number }
prop-compass = Compass
prop-firecracker = Firecracker
prop-mist = Mist
prop-mirror = Mirror
prop-shield = Shield
prop-compass-does = A compass shows a safe move.
prop-firecracker-does = A firecracker removes a safe pair.
prop-mist-does = Mist hides a dozen of the leading rival’s tiles.
prop-mirror-does = A mirror flips the leading rival’s board.
prop-shield-does = A shield stops the next mist or mirror.
control-prop = Use a prop
keys-prop = 1, 2, 3
no-help-in-race = A race has no hints, undo or reshuffles on request.
you-overtake = You overtake { $name }!
overtakes-you = { $name } overtakes you.
has-finished = { $name } has finished. { $seconds } seconds are left!
you-send = { $prop } for { $name }!
shield-up = Your shield is up.
mist-from = Mist from { $name }! Pick a hidden tile to peek.
mirror-from = A mirror from { $name }! Your board is flipped for a moment.
you-block = { $prop } from { $name }: your shield stops it.
blocks-you = { $prop } for { $name }: a shield stops it.
race-won = You win!
race-over = The race is over
race-placed = You came { $place }
new-rank = Your new rank
next-rival = Race { $name }
rematch = Rematch
pairs-short = { $pairs } left
replay = Watch
speed = Speed
pace = Pace
this-run = This run
best-run = Best
longest-searches = Longest searches
searches-explained = Press one to see the moves that were open. The one that you found is marked.
spoiling-move = This move spoiled the board
challenge = Challenge
challenge-title = Challenge a friend
challenge-explained = Your friend gets this board, and races your run move for move.
challenge-back = Challenge them back
nickname = Nickname
copy-challenge = Copy the challenge
copy-board-only = Copy the board
challenge-copied = Copied. Send it to a friend.
challenged-by = { $name } won this board in { $time }.
challenged-with-help = { $name } won this board in { $time }, with help.
challenged-unfinished = { $name } played this board for { $time }, and did not win it.
run-damaged = That run is damaged, and cannot be played.
run-illegal = That run has a move that the rules do not allow, so it is refused.
run-too-long = That run is too long for a challenge.
place = { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
race-rank = { $rung ->
        [0] Novice
        [1] Pupil
        [2] Student
        [3] Adept
        [4] Expert
        [5] Veteran
        [6] Master
        [7] Grandmaster
       *[other] Legend
    }
search-of = { $seconds } s to find { $moves ->
        [one] the only move
       *[other] one of { $moves } moves
    }

## Rooms

race-friends = Race your friends
room = Room
room-explained = Make a room and share its link. Up to six can race, on computers and phones.
make-room = Make a room
on-server = On { $server }
how-to-host = To race friends, one of you runs scripts/party, or lianliankan-server --party, and shares the link.
race-computers = Race the computer
join-room = Join a room
code-or-link = Code or link
paste-link = Paste
join = Join
not-an-invitation = That is not a room’s link or code. A code has six letters.
address-makes-room = That address names no room, so it makes a new one.
room-link-damaged = That room’s link is mistyped or cut off. Copy all of it again.
code-needs-server = A code alone does not say where the room is. Use its whole link.
connecting = Connecting to { $server }…
reconnecting = The connection is lost. Reconnecting…
reconnecting-in-race = Reconnecting… Play on: your moves are kept.
room-code = Room code
player-number = Player { $number }
free-seat = Free seat
add-rival = Add a rival
seat-host = Host
seat-computer = Computer
seat-away = Away
seat-not-ready = Not ready
ready = Ready
im-ready = I’m ready
not-ready = Wait for me
wins = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
remove-named = Remove { $name }
confirm-remove = Remove { $name } from the room?
confirm-leave-room = Leave the room, and give up your seat?
host-chooses = The host chooses the board and the props.
room-needs-company = A race needs two: share the link, or add a rival.
waiting-for = Waiting for { $names }
race-starts-within = The race starts within { $seconds } s, with those who are ready.
everybody-ready = Everybody else is ready.
join-next-race = A race is on. You can join the next one.
race-goes-on = The race goes on
waiting-for-rest = Waiting for the others…
says = { $name }: { $words }
emote-hello = Hello!
emote-good-luck = Good luck!
emote-wow = Wow!
emote-oops = Oops!
emote-well-played = Well played!
emote-again = Again!
seat-lost = You were away for more than a minute, so you have a new seat.
room-unknown = There is no room with that code. It may have closed.
room-full = That room is full: it has six players.
game-too-old = This game is older than the server. Update it, or reload the page, and try again.
server-too-old = The server is older than this game. Ask its owner to update it.
room-removed = The host has removed you from the room.
seat-taken-over = Your seat is now being played in another window.
server-busy = The server is full just now. Try again in a few minutes.
too-many-codes = Too many wrong codes were tried. Wait a minute, and try again.
room-idle = The room has closed, because nothing happened in it for a long time.
server-stopped = The server has been stopped, and its rooms have closed.
server-unreachable = No server answers at { $server }. Check the link and your connection.
server-lost = The connection to { $server } was lost, and has not come back.
try-room-again = Try again
server-misunderstood = The game and the server did not understand each other, so you have left the room.

## Sharing

copy-code = Copy code
copy-link = Copy link
paste-code = Paste a code
keep-level = Keep level
code-copied = Copied. Anyone can use it to play the same board.
result-copied = Copied. Paste it into a chat.
no-clipboard = The text cannot be copied here
save-text = Save as a file
text-saved = The text is saved as { $detail }
download-asked = The browser was asked to save { $detail }. Look for it among your downloads.
code-empty = Copy a board’s code or link first, then paste it here.
code-bad-character = That is not a board’s code: codes never contain “{ $detail }”.
code-too-long = That text is too long to be a board’s code.
code-damaged = That code is mistyped or cut off. Copy all of it again.
code-newer = That code was made by a newer version of the game.
bad-seed = “{ $detail }” is not a seed. A seed is a whole number from 0 to 18446744073709551615.

## Settings

music = Music
effects = Effects
language = Language
language-system = System
language-zh-Hans = Simplified Chinese
language-zh-Hant = Traditional Chinese
language-ja = Japanese
language-ko = Korean
tile-set = Tiles
tiles-Pictures = Pictures
tiles-Mahjong = Mahjong
tiles-Digits = Digits
tiles-any = Player’s choice
high-contrast = High contrast
reduced-motion = Reduced motion
full-screen = Full screen
large-text = Larger text
more-settings = More settings
relaxed-explained = Play without a clock. Every star can still be won.
more-time = More time
no-font = No font for that language was found, so the game stays in English. Install one, such as Noto Sans CJK.
font-offline = The font for that language could not be downloaded, so the game stays in English. Reload when you are online.

## Help

help-rule = Clear the board by picking pairs of matching tiles. A pair vanishes if a line can join it through empty space, turning at most twice. The space around the board counts as empty.
link-straight = Straight
link-one-turn = One turn
link-two-turns = Two turns
help-fair = Every board is dealt so that it can be cleared. A hint shows a safe move, or tells you when it is not sure. If no moves are left, the clock stops and you can reshuffle for free.
help-score = A pair scores 100, quick matches build a combo, and a fast finish earns a bonus. Using a hint, undoing, or reshuffling when you are not stuck counts as help.
help-pointer = Right-click a tile, or touch and hold it, to light up all the tiles that match it. That is free.
controls = Controls
keyboard = Keyboard
gamepad = Gamepad
control-move = Move
keys-move = Arrows, Tab
pad-move = D-pad, left stick
control-pick = Pick, press
keys-pick = Enter, Space
pad-pick = A
control-pause = Pause, back
keys-pause = Esc, P
pad-pause = Start, B
control-hint = Hint
keys-hint = H
pad-hint = Y
control-light = Light up matches
keys-light = L
pad-light = X
control-twin = Go to the next twin
keys-twin = T
pad-twin = Right stick click
pad-prop = Left stick click; in a race, Y
control-undo = Undo, redo
keys-undo = Ctrl+Z, Ctrl+Y
pad-undo = LB, RB
control-reshuffle = Reshuffle
keys-reshuffle = S
pad-reshuffle = Select
control-restart = Restart, new game
keys-restart = R, N
pad-restart = Pause menu
control-zoom = Zoom
keys-zoom = +, -
pad-zoom = RT, LT
control-copy = Copy, paste a code
keys-copy = Ctrl+C, Ctrl+V
pad-copy = Menus
control-fullscreen = Full screen, help
keys-fullscreen = F11, F1
pad-fullscreen = Menus
credits = Made with Bevy. The fonts are Noto Sans and Libertinus Serif, under the SIL Open Font License.

## Making levels

new-level = New level
start-from = Start from a level
open-file = Open a file
open-folder = Open the folder
edit = Edit
delete = Delete
save = Save
my-copy = My { $name }
continue-draft = Keep editing: { $name }
continue-unnamed-draft = Keep editing your unsaved level
no-levels-yet = Paint a board in any shape, and play it or give it to a friend. The levels that you make or keep appear here.
drop-a-file = You can also drop the file on the window.
levels-folder = Your levels are in { $detail }
level-saved = Saved under My levels as { $detail }
level-reloaded = The level was reloaded.
level-broken = Not playable yet
broken-title = This level cannot be played
fix = Fix: { $fix }
confirm-delete = Delete { $detail } for good?
confirm-overwrite = Replace the level { $detail }?
confirm-discard = The level in the editor has unsaved changes. Discard them?
mend-first = Not playable yet: { $detail }
checking = Checking…
check-odd = Not playable yet: tiles come in pairs, and there are { $tiles }.
check-dealt = It can be won. Rating it…
check-rated = It can be won. Difficulty { $difficulty } of 10 · { $moves } opening moves · careless play gets stuck { $dead }% of the time
shortest-searching = Looking for the shortest win…
shortest-none = No win to count yet
shortest-proven = { $moves ->
        [one] Shortest win: 1 move
       *[other] Shortest win: { $moves } moves
    }
shortest-found = { $moves ->
        [one] Shortest win found: 1 move
       *[other] Shortest win found: { $moves } moves
    }
shortest-on-seed = On the deal of seed { $seed }
set-moves = Set the moves
brush-tile = Tile
brush-wall = Wall
brush-gap = Gap
brush-symbol = Symbol
canvas = The board to paint on
mirror = Mirror
mirror-None = Off
mirror-LeftRight = Left, right
mirror-TopBottom = Top, bottom
mirror-Both = Both ways
name = Name
columns = Columns
rows = Rows
kinds = Kinds
automatic = Automatic
gravity = Gravity
gravity-Off = Off
gravity-Down = Down
gravity-Up = Up
gravity-Left = Left
gravity-Right = Right
gravity-SplitVertical = Split vertical
gravity-SplitHorizontal = Split horizontal
gravity-GatherVertical = Gather vertical
gravity-GatherHorizontal = Gather horizontal
gravity-ShearRows = Shear rows
gravity-ShearColumns = Shear columns
gravity-Outward = Outward
gravity-Inward = Inward
countdown = Countdown
time-per-pair = Per pair
time-in-all = Total
seconds = Seconds
bonus-seconds = Bonus seconds
around-edge = Around the edge
reshuffle-in-place = In place
reshuffle-scatter = Scatter
reshuffles = Reshuffles
hints = Hints
unlimited = Unlimited
seed = Seed
author = Author
by-author = by { $author }
par = Time for two stars
fill = Fill
clear-board = Clear
freeze = Freeze this deal
shift = Shift
shift-left = Shift left
shift-right = Shift right
shift-up = Shift up
shift-down = Shift down
show-start = Show it as it starts
paste-board = Paste a board
pasted-board = Pasted board
warnings = This may be a mistake
file-trouble = { $file }: { $cause }. { $fix }

## Packs and pictures

verbatim = { $text }
packs = Packs
new-pack = New pack
unnamed-pack = My pack
edit-pack = Edit the pack
export-pack = Export
backdrop = Backdrop
pack-explained = A pack is played in order, for stars. Export it to give it to a friend as one file, pictures and all.
played-as-run = Played as a run
new-set-name = Name for new pictures
pack-empty = This pack has no levels yet.
add-levels = Add levels
add-levels-explained = Press your levels in the order of play. The pack gets a copy of each.
no-levels-to-add = You have no levels yet. Make one under My levels, and it appears here.
done = Done
move-up = Move up
move-down = Move down
take-out = Move it to My levels
pack-exported = The pack is saved as { $detail }. A friend opens it in the game.
pack-lacks-pictures = The exported pack lacks these sets of pictures, which were not found: { $names }
pack-not-kept = This pack could not be stored. You can play it now, and your stars are kept: open its file again next time.
confirm-delete-pack = Delete the pack “{ $name }” for good, with its levels and pictures?
own-pictures = Your pictures
own-pictures-explained = Play with your own photos as tiles.
no-pictures = None
new-set = Choose pictures
add-pictures = Add pictures
unnamed-set = My pictures
preparing-pictures = Preparing the pictures…
pictures-added = Pictures added to “{ $name }”: { $count }
pictures-known = Pictures that “{ $name }” already has: { $count }
pictures-left-out = Also left out: { $names }
pictures-not-kept = The pictures could not be stored. Delete a set or a pack to make room.
pictures-alike = { $one } and { $other } look nearly alike, so their tiles will be hard to tell apart.
pictures-blank = { $one } and { $other } are nearly blank, so their tiles will be hard to tell apart.
pictures-filled-up = Pictures: { $count }. A board with more kinds gets numbered tiles for the rest.
pictures-in-use = Pictures in use: { $most } of { $count }.
pictures-strays = Left out, for being neither PNG nor JPEG: { $names }
remove-picture = Remove { $name }
confirm-remove-picture = Delete { $name } from this set for good?
framing = Framing
framing-automatic = Automatic
framing-whole = Whole
framing-cropped = Cropped
framing-automatic-explained = Photos are cropped to a square, and drawings are shown whole.
framing-whole-explained = Every picture is shown whole.
framing-cropped-explained = Every picture is cropped to its middle square.
pictures-folder = Put a folder of pictures in { $detail }
confirm-delete-set = Delete the pictures of “{ $name }” for good?
single-levels = Single levels

## Saving

profile-restored = Your profile was damaged. It was set aside, and the last good copy is in use.
profile-reset = Your profile was damaged and had no good copy. It was set aside, and a new one was started.
round-damaged = The saved round was damaged and cannot be continued.
draft-damaged = An unsaved level from the editor was damaged. It was set aside.
profile-newer = Your profile comes from a newer version of the game. To keep it intact, nothing is saved to it.
export-profile = Export profile
import-profile = Import profile
profile-exported = Your profile is saved as { $detail }
profile-imported = The profile was merged with yours. Nothing was lost.
import-left-out = Only part of the profile was imported. These could not be stored: { $detail }. Keep the file, and import it again later.
import-not-stored = The imported records are in use, but could not be stored. Keep the file, and import it again later.
import-damaged = That profile is damaged or cut off, so nothing was imported.
import-newer = That profile comes from a newer version of the game, so nothing was imported.
import-too-large = That profile is over the limit of { $mebibytes } MiB, so nothing was imported.
storage-fleeting = This browser may erase your progress. Export your profile from Settings to keep it safe.
storage-not-lasting = This browser may not keep your progress for good.
cannot-save = The game cannot save just now. You can play on, and it will keep trying.
cannot-save-full = The game cannot save: there is no room left. You can play on, and export your profile from Settings.
cannot-save-blocked = The game cannot save: this browser blocks its storage. You can play on, and export your profile from Settings.
cannot-save-read-only = The game cannot save: its folder is read-only. You can play on, and export your profile from Settings.
cannot-save-busy = The game cannot save while another copy of it is stuck. You can play on.
cannot-save-overtaken = Another tab changed that at the same moment, so it was not saved. Please try again.
cannot-draw = Lianliankan has saved your progress and stopped, because the graphics driver could not draw its window. Start it again to go on. The driver said: { $detail }

## For a screen reader

spoken-board = A board of { $rows } rows and { $columns } columns. Arrows move, Enter picks, T goes to the next twin, H gives a hint.
spoken-place = { $what }, row { $row }, column { $column }
spoken-selected = selected
spoken-face-down = face-down tile
spoken-wall = wall
spoken-empty = empty
spoken-picture = picture { $number }
spoken-matched = Matched. { $pairs ->
        [one] 1 pair is
       *[other] { $pairs } pairs are
    } left.
spoken-match = Matched.
spoken-lantern = A lantern is free.
spoken-carp = A carp is home.
spoken-moves-left = { $moves ->
        [one] 1 move is left.
       *[other] { $moves } moves are left.
    }
spoken-uncovered = Obstacles removed: { $count }.
spoken-moved = Tiles have moved.
spoken-reshuffled = The tiles are reshuffled.
spoken-undone = Undone.
spoken-pair = { $first }, and { $second }.
spoken-no-twin = No twin of this tile is in sight.
spoken-go = Go!
spoken-mirror-lifted = Your board is flipped back.
spoken-rival-left = { $name } has { $pairs ->
        [one] 1 pair
       *[other] { $pairs } pairs
    } left.
spoken-race-place = Place { $place } of { $seats }.
spoken-seconds-left = { $seconds } seconds are left.

## The tiles’ pictures, by set and kind

picture-of-pictures-0 = apple
picture-of-pictures-1 = bananas
picture-of-pictures-2 = panda
picture-of-pictures-3 = whale
picture-of-pictures-4 = grapes
picture-of-pictures-5 = carrot
picture-of-pictures-6 = frog
picture-of-pictures-7 = butterfly
picture-of-pictures-8 = rabbit
picture-of-pictures-9 = watermelon
picture-of-pictures-10 = pig
picture-of-pictures-11 = penguin
picture-of-pictures-12 = coin
picture-of-pictures-13 = bamboo
picture-of-pictures-14 = cat
picture-of-pictures-15 = lantern
picture-of-pictures-16 = teapot
picture-of-pictures-17 = fox
picture-of-pictures-18 = cherries
picture-of-pictures-19 = pagoda
picture-of-pictures-20 = owl
picture-of-pictures-21 = lotus
picture-of-pictures-22 = duck
picture-of-pictures-23 = goldfish
picture-of-pictures-24 = aubergine
picture-of-pictures-25 = dumpling
picture-of-pictures-26 = turtle
picture-of-pictures-27 = rocket
picture-of-pictures-28 = pineapple
picture-of-pictures-29 = elephant
picture-of-pictures-30 = fan
picture-of-pictures-31 = crab
picture-of-pictures-32 = noodles
picture-of-pictures-33 = ingot
picture-of-pictures-34 = octopus
picture-of-pictures-35 = mushroom
picture-of-festival-0 = dragon
picture-of-festival-1 = gourd
picture-of-festival-2 = red envelope
picture-of-festival-3 = opera mask
picture-of-festival-4 = tiger
picture-of-festival-5 = bat
picture-of-festival-6 = snake
picture-of-festival-7 = peach
picture-of-festival-8 = yin and yang
picture-of-festival-9 = cloud
picture-of-festival-10 = phoenix
picture-of-festival-11 = candied fruit skewer
picture-of-festival-12 = horse
picture-of-festival-13 = rice dumpling
picture-of-festival-14 = vase
picture-of-festival-15 = dragon boat
picture-of-festival-16 = bowl of rice balls
picture-of-festival-17 = rooster
picture-of-festival-18 = mooncake
picture-of-festival-19 = goat
picture-of-festival-20 = dancing lion
picture-of-festival-21 = crane
picture-of-festival-22 = drum
picture-of-festival-23 = ox
picture-of-festival-24 = plum blossom
picture-of-festival-25 = dog
picture-of-festival-26 = firecrackers
picture-of-festival-27 = kite
picture-of-festival-28 = moon
picture-of-festival-29 = rat
picture-of-festival-30 = bell
picture-of-festival-31 = pipa lute
picture-of-festival-32 = monkey
picture-of-festival-33 = parasol
picture-of-festival-34 = lucky knot
picture-of-festival-35 = sword
picture-of-animals-0 = rat
picture-of-animals-1 = ox
picture-of-animals-2 = tiger
picture-of-animals-3 = rabbit
picture-of-animals-4 = dragon
picture-of-animals-5 = snake
picture-of-animals-6 = horse
picture-of-animals-7 = sheep
picture-of-animals-8 = monkey
picture-of-animals-9 = rooster
picture-of-animals-10 = dog
picture-of-animals-11 = pig
picture-of-animals-12 = peacock
picture-of-animals-13 = ladybird
picture-of-animals-14 = dolphin
picture-of-animals-15 = giraffe
picture-of-animals-16 = jellyfish
picture-of-animals-17 = hedgehog
picture-of-animals-18 = bee
picture-of-animals-19 = flamingo
picture-of-animals-20 = crocodile
picture-of-animals-21 = koala
picture-of-animals-22 = swallow
picture-of-animals-23 = starfish
picture-of-animals-24 = snail
picture-of-animals-25 = lion
picture-of-animals-26 = swan
picture-of-animals-27 = seahorse
picture-of-animals-28 = lobster
picture-of-animals-29 = zebra
picture-of-animals-30 = chameleon
picture-of-animals-31 = toucan
picture-of-animals-32 = camel
picture-of-animals-33 = hippo
picture-of-animals-34 = dragonfly
picture-of-animals-35 = squirrel
picture-of-teahouse-0 = teapot
picture-of-teahouse-1 = book
picture-of-teahouse-2 = mandarin
picture-of-teahouse-3 = tea leaves
picture-of-teahouse-4 = brush
picture-of-teahouse-5 = good-luck sign
picture-of-teahouse-6 = teacup
picture-of-teahouse-7 = gong
picture-of-teahouse-8 = silk dress
picture-of-teahouse-9 = paper crane
picture-of-teahouse-10 = straw hat
picture-of-teahouse-11 = pinwheel
picture-of-teahouse-12 = chilli
picture-of-teahouse-13 = tea tin
picture-of-teahouse-14 = egg tart
picture-of-teahouse-15 = fireworks
picture-of-teahouse-16 = scroll
picture-of-teahouse-17 = candle
picture-of-teahouse-18 = glasses
picture-of-teahouse-19 = bonsai
picture-of-teahouse-20 = gift
picture-of-teahouse-21 = wine jar
picture-of-teahouse-22 = shuttlecock
picture-of-teahouse-23 = go board
picture-of-teahouse-24 = scissors
picture-of-teahouse-25 = sailing boat
picture-of-teahouse-26 = bubble tea
picture-of-teahouse-27 = incense burner
picture-of-teahouse-28 = chair
picture-of-teahouse-29 = horn
picture-of-teahouse-30 = birdcage
picture-of-teahouse-31 = spinning top
picture-of-teahouse-32 = abacus
picture-of-teahouse-33 = rattle drum
picture-of-teahouse-34 = hot pot
picture-of-teahouse-35 = seal stamp
picture-of-mahjong-0 = red dragon
picture-of-mahjong-1 = one of dots
picture-of-mahjong-2 = two of bamboo
picture-of-mahjong-3 = one of bamboo
picture-of-mahjong-4 = white dragon
picture-of-mahjong-5 = three of dots
picture-of-mahjong-6 = east wind
picture-of-mahjong-7 = plum blossom
picture-of-mahjong-8 = green dragon
picture-of-mahjong-9 = four of dots
picture-of-mahjong-10 = one of characters
picture-of-mahjong-11 = eight of bamboo
picture-of-mahjong-12 = chrysanthemum
picture-of-mahjong-13 = two of dots
picture-of-mahjong-14 = north wind
picture-of-mahjong-15 = three of bamboo
picture-of-mahjong-16 = five of dots
picture-of-mahjong-17 = eight of characters
picture-of-mahjong-18 = six of bamboo
picture-of-mahjong-19 = west wind
picture-of-mahjong-20 = nine of dots
picture-of-mahjong-21 = four of characters
picture-of-mahjong-22 = five of bamboo
picture-of-mahjong-23 = south wind
picture-of-mahjong-24 = seven of dots
picture-of-mahjong-25 = three of characters
picture-of-mahjong-26 = four of bamboo
picture-of-mahjong-27 = six of dots
picture-of-mahjong-28 = seven of characters
picture-of-mahjong-29 = nine of bamboo
picture-of-mahjong-30 = five of characters
picture-of-mahjong-31 = eight of dots
picture-of-mahjong-32 = nine of characters
picture-of-mahjong-33 = seven of bamboo
picture-of-mahjong-34 = two of characters
picture-of-mahjong-35 = six of characters
