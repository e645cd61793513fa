# What a player reads. docs/languages.md says how to add a language.
#
# $you is "yes" where the seat is the only person at the table. $whose is a possessive, as made by `whose`.
# What stands between backticks is typed as it is, so leave it in English.

## The language itself

language = English
language-in-english = English
list-and = { $others } and { $last }
list-or = { $others } or { $last }
list-empty = nothing
error = error:
note = note:

## Names

edge = { $edge ->
        [south] South
        [east] East
        [north] North
       *[west] West
    }
you = you
the-machine = the machine
seat = seat { $seat }
whose = { $name }'s
your = your
the-machines = the machine's
place = { $place ->
        [first] first
        [second] second
       *[third] third
    }
the-centre = the centre
the-last-square = the last square
the-inner-ring = the inner ring
the-last-stretch = the last stretch
the-start = the start
a-throw = { $throw ->
        [8] an
        [11] an
        [18] an
       *[other] a
    } { $throw }
empty-hand = empty

## Why the rules refuse something. Here $you is "yes" where the mover is spoken to

throw-unplayable = { $throw } { $for_good ->
        [yes] is lost
       *[no] not now
    }
refused-game-over = the game is over
refused-out-of-turn = it is { $whose } turn
refused-already-begun = the game has already begun, so it is too late to choose who starts
refused-not-thrown = a turn is always roll, moves, end: `roll` first
refused-already-thrown = you have already thrown this turn: play your hand, then `end` the turn
refused-throw-first = you have earned a throw, and it comes first: `roll`
refused-not-on-dice = these dice cannot show { $throw }
refused-too-few-throws = the last of those earns another throw: type all the throws of the turn
refused-too-many-dice = the throwing is over before the last of these dice
refused-too-few-dice = { $count } dice are thrown together, so give the face of each
refused-one-at-a-time = each throw is moved before the next: give one at a time
refused-too-many-throws = { $throw } ends the throwing, so nothing can follow it
refused-must-move = moving is compulsory, and you have a legal move left; `moves` lists them
refused-out = this seat is out of the game
refused-wastes-throws = another move lets more of the throws be played
refused-empty-hand = there are no throws left in your hand
refused-not-in-hand = you have no { $throw } in your hand, which holds { $hand }
refused-no-piece = you have no such piece on { $square }
refused-none-waiting = you have no piece waiting to enter
refused-already-home = that piece has already come home
refused-cannot-enter = { $you ->
        [yes] you need
       *[no] it needs
    } { $throws } to enter
refused-cannot-finish = { $you ->
        [yes] you need
       *[no] it needs
    } { $throws } to come home from { $goal }
refused-not-all-in = no piece comes home until all { $you ->
        [yes] your
       *[no] its
    } pieces are in { $goal }
refused-too-small-for-twins = twins move half a throw, so { $throw } is no use to them
refused-odd-for-gatti = a gatti moves only on an even throw, so { $throw } is no use to it
refused-gate-shut = { $throw } would enter { $inside }, which is shut until { $you ->
        [yes] you have
       *[no] it has
    } cut
refused-overshoots = { $throw } overshoots { $goal } by { $by }
refused-before-start = { $throw } would go back past the start of the track
refused-blocked = { $throw } is blocked: { $whose } piece stands on { $square }
refused-blocked-by-gatti = { $throw } is blocked: a single piece cannot pass { $whose } gatti on { $square }
refused-castle = { $throw } lands on { $square }, a castle that { $whose } piece holds
refused-in-a-stack = the pieces on { $square } move only together
refused-full = { $throw } lands on { $square }, which is full
refused-barrier = { $throw } is stopped by { $whose } barrier on { $square }
refused-crowded = { $throw } lands on { $you ->
        [yes] your
       *[no] its
    } own piece on { $square }, and { $shared ->
        [others] that square may not
        [none] no square may
       *[safe] only safe squares may
    } be shared
refused-rival-twins = you cannot join on { $square } while rival twins stand there
refused-no-join-there = twins do not join on that square; `rules` says where they do
refused-not-offered = no house rule offers that move now; `moves` lists what you can do
refused-no-twins = these rules have no twins
refused-no-pair = you need two single pieces on { $square } to join them
refused-must-play-on = a house rule makes you play on; `moves` lists what you can do
refused-house-rule = a house rule forbids that move

## What happens

throws = { $who } { $you ->
        [yes] throw
       *[no] throws
    } { $throws }.
throws-for = { $who } { $you ->
        [yes] throw
       *[no] throws
    } { $throws } for { $partner }.
throws-again = again:
opening-throws = The highest throw starts: { $throws }. { $who } { $you ->
        [yes] start
       *[no] starts
    }.
tries-again = another try:
counts-as = { $throw }, which counts as { $worth }
counts-twice = { $throws } (doubles, so twice)
moves-nothing = { $throw }, which moves nothing
is-lost = { $throw }, which is lost
too-many-repeats = That makes { $limit } repeat throws in a row, so { $all_lost ->
        [yes] all of them are lost
       *[no] the throwing stops
    }.
hand-voided = A house rule voids the hand.
hand-changed = A house rule makes the hand { $hand }.
goes = { $from } → { $to }
twins-go = twins { $from } → { $to }
carried-on = { $way }, carried to { $to }
go-together = { $count } pieces { $way }
enters = enters on { $square }
joins = two pieces on { $square } become twins
home = home
comes-home = comes home
safe = safe
cuts = { $count ->
        [one] cuts { $whose } piece
       *[other] cuts { $count } of { $whose } pieces
    }
earns-throw = earns a throw
earns-turn = earns a turn
turn-given = a house rule gives another turn
throw-given = a house rule gives another throw
put-out = { $who } { $you ->
        [yes] are
       *[no] is
    } out of the game
bonus-given = earns a bonus of { $steps }
counted = { $whose } count "{ $counter }" is now { $count }
sent = a house rule sends { $whose } piece { $from } → { $to }
marked = { $whose } mark "{ $mark }" is { $on ->
        [yes] set
       *[no] cleared
    }
gate-set = { $whose } gate { $open ->
        [yes] opens
       *[no] shuts again
    }
as-the-turn-ends = As the turn ends, { $deeds }.
lost = { $count ->
        [one] lost
       *[other] lost ×{ $count }
    }: { $why }
left-unplayed = left unplayed
earns-a-turn = { $who } { $you ->
        [yes] earn
       *[no] earns
    } another turn.
comes = { $who } { $you ->
        [yes] come
       *[no] comes
    } { $place }.
forfeits = { $who } { $you ->
        [yes] forfeit
       *[no] forfeits
    } the game.{ $goes_on ->
        [yes] { " " }Its pieces play on at random.
       *[no] { "" }
    }
resigns = { $who } { $you ->
        [yes] resign
       *[no] resigns
    }.{ $goes_on ->
        [yes] { " " }Those pieces go back to the start, and the others play on.
       *[no] { "" }
    }
script-saw-beam = this turn has too many ends to list, so the script saw a beam
wins = { $who } { $you ->
        [yes] win
       *[no] wins
    }!
win-together = { $who } win!
drawn-frozen = The game is a draw: nobody can ever move again.
drawn-no-cut = The game is a draw: nobody can ever cut, so nobody can go in.
drawn-house-rule = The game is a draw by a house rule.
drawn-forfeit = The game is a draw: whoever would have won had forfeited.
unfinished = The machines are getting nowhere, so they have stopped.

## Hints and the tutor

basis = { $basis ->
        [exact] exact, with perfect play from here
        [learned] learned, from the games that the machine has played itself
        [rolled_out] rolled out
       *[estimated] an estimate, from a short search
    }
basis-with-error = { $basis }, give or take { $error } points
basis-of-a-guess = { $basis }, and only a guess: its error has not been measured under these rules
draws-count = { $is_half ->
        [yes] A draw counts as half a win.
       *[no] A draw counts as an even share of a win.
    }
reason-comes = comes { $place }
reason-wins = wins
reason-loses = loses
reason-draws = draws
reason-risk = { $percent }% risk of being cut
reason-slight-risk = under 1% risk of being cut
reason-out-of-reach = out of reach
reason-waits = waits
reason-cuts = cuts { $count } { $count ->
        [one] piece
       *[other] pieces
    }
reason-enters = enters
reason-joins = joins twins
reason-shelters = reaches safety
reason-moves-on = moves on
hint-heading = Win   Loses  Play
hint-best = best
hint-best-of = The best of { $count } ways.
hint-beam = There are too many ways to list; a beam kept { $count }.
hint-rolled-out = The closest ways were each played on { $games } times.
hint-takes = type `hint`, or `hint rollout` to play the closest ways out
why-cuts = The best way cuts on { $squares }.
why-exposed = It leaves { $pieces }.
why-exposed-first = The best way leaves { $pieces }.
why-open = { $square } open to { $hands } ({ $percent }%)
why-hands-of = { $whose } { $hands }
why-longer-hands = several throws
why-second = The second way gives up { $loss } points: { $reasons }.
why-too-close = The second way is too close to call.
why-misses-cut = it misses the cut on { $squares }
why-cuts-elsewhere = it cuts on { $squares } instead
why-throws-first = But it throws again before any rival does.
why-earns-less = it earns no further turn or throw
why-enters-fewer = it enters fewer pieces
why-fewer-home = it brings fewer home
why-more-risk = it leaves { $piece }
why-fewer-steps = it gains { $steps } { $steps ->
        [one] step
       *[other] steps
    } less
why-later = its pieces stand less well for the turns to come
hint-basis = Each chance is { $basis }{ $is_won ->
        [yes] , and is that of the best place left
       *[no] { "" }
    }.
chance-before-throw = { $whose } chance to win, before the throw, is { $chance }: { $basis }. { $draws }
about-to-throw = { $who }, about to throw, wins { $chance }: { $basis }. { $draws }
solve-for-later = For exact figures in later games, run: { $command }
solve-for-exact = For exact figures, run: { $command }
throws-leave-nothing = The rules leave nothing of those throws.
holds = { $who } holds { $hand }.
ends-heading = The turn can end in { $shown } { $count ->
        [one] position
       *[other] positions
    }
tutor = Tutor:
tutor-on = The tutor is on: it warns before you go on from a play that throws away winning chances.
tutor-off = The tutor is off.
tutor-warns = this leaves you { $played } to win{ $basis ->
        [exact] { "" }
        [learned] { " " }(learned)
       *[estimated] { " " }(an estimate)
    }. From the roll, `{ $better }` gives { $best }: { $reason }.
tutor-way-out = Type `retry` to take the turn back, or `{ $onward }` again to keep it.

## Replays and reviews

save-heading = { $rules }, { $seeded ->
        [yes] seed { $seed }
       *[no] unseeded
    }: { $players }.
save-unfinished = The game is unfinished: it is { $whose } turn at { $position }.
rules-reloaded-here = The rules were reloaded here.
turn = turn { $turn }
turn-from = Turn { $turn }, from { $position }
review-heading = { $whose } chance to win, turn by turn ({ $basis ->
        [exact] exact
        [learned] learned, as is every figure marked ~; a loss within the error of { $error } points is no mistake
        [guessed] a guess, as is every figure marked ~
       *[estimated] estimated, as is every figure marked ~
    })
review-in-short = In all, the dice { $is_lucky ->
        [yes] added
       *[no] took away
    } { $luck } points, and { $whose } own play gave away { $given_away }.
resigning-gave-away = { $whose } resignation gave away { $points } points, which count as play.
chart-start = start
costliest-turns = Costliest turns
forfeited-in = forfeited in turn { $turn }
resigned-in = resigned in turn { $turn }
no-costly-turns = none
not-judged = not judged
no-mistakes-on-a-guess = Under these rules the chances are only guesses, so no play is called a mistake. `train` learns the rules and measures the error.
mistake = turn { $turn }, at { $position } with { $hand }: played { $played }; better { $better }
luck-or-skill = Luck or skill?
column-start = Start
column-luck = Luck
column-skill = Skill
column-reloads = Reloads
column-result = { $is_over ->
        [yes] Result
       *[no] Now
    }
column-gave-away = Gave away
luck-and-skill = Luck is what all the throws did to a seat's chance. Skill is what all the plays did to it, its own and the others'.
luck-in-words = { $whose } chance began at { $start } in 100, and { $is_over ->
        [yes] ended at
       *[no] is now
    } { $end }. The dice { $is_lucky ->
        [yes] added
       *[no] took away
    } { $luck }, and everyone's moves { $has_gained ->
        [yes] added
       *[no] took away
    } { $skill }.
reloads-in-words = Changes to the rules { $has_gained ->
        [yes] added
       *[no] took away
    } { $points }.
a-point-is = A point is one chance in 100.
turn-gave-away = turn { $turn } gave away { $points } in 100
throws-and-odds = Throws, with what the odds expect in brackets
dice-verdict = { $rare ->
        [yes] Some of these counts are rare for fair dice.
       *[no] Fair dice often give counts like these.
    }

## The board

side = { $whose } side: { $notes }
waiting = waiting
all-on-the-board = all on the board
has-cut = has cut
is-out = out of the game
must-cut = must cut
came = came { $place }
sign-entry = entry
sign-empty = empty
sign-two = two pieces
sign-twins = twins
sign-moved = just moved
sign-left = came from
sign-rewards = { $sign } earns { $what ->
        [throw] a throw
        [turn] a turn
       *[either] a throw or a turn
    }, and { $safe_sign } is safe too

## The rules in words

rules-heading = { $name }, from { $origin }
origin-default = the built-in default
origin-bundled = the bundled set { $name }
origin-changed = { $origin }, with { $changes }
origin-own = this game's own record
bundled-rules = Bundled rule sets, for --rules NAME
bundled-house-rules = Bundled house rules, for --set script=NAME
pieces = { $count } { $count ->
        [one] piece
       *[other] pieces
    }
aim-race = Race your { $count ->
        [one] piece
       *[other] { $count } pieces
    } round the board { $centre ->
        [yes] and in to the centre
       *[no] to the end of the track
    }{ $needs_throw ->
        [yes] , then home with { $throws }
       *[no] { "" }
    }.
aim-enter = It takes { $throws } to enter{ $first ->
        [yes] { " " }your first piece
       *[no] { "" }
    }.
aim-cut = Land on a rival to cut it and send it back.
track-signs = Numbers are South's steps, and [ ] is a safe square.
tracks-turned = Every other seat's track is this one, turned about the centre.
tracks-same = Every seat has this track.
steps-of = These are { $whose } steps.
odds-heading = The odds of a throw
odds-again = again
rule-unless = , unless the script says otherwise
rule-seats = { $seats } play in that order on { $files ->
        [8] an
        [11] an
        [18] an
       *[other] a
    } { $grid } board, with { $pieces } each. Any of them may start.
rule-partners = Opposite seats are partners: they neither cut nor block each other, and they win together.
rule-highest-starts = Each seat throws once, and the highest throw starts. Those who tie throw again.
rule-throw-for-partner = A partner who has finished goes on throwing, and the other moves by those throws.
rule-one-throw = You throw once, and that throw is your hand{ { $unless } }.
rule-zero = A 0 moves nothing.
rule-doubles-twice = When all the dice show the same, you play their throws twice.
rule-doubles-again = doubles
rule-named-faces = The faces { $faces } make the throw { $name }.
rule-dice-apart = You throw { $count } dice, each with the sides { $sides }{ $apart ->
        [yes] . Each die is a throw of its own, and you play them in any order
       *[no] , and add them up
    }.
rule-namesake = The throw { $name } moves { $value } steps, but it is not the same throw as { $other }.
rule-backward = { $throws } moves a piece backward, though never off the track.
rule-throw-by-throw = { $apart ->
        [yes] You play the dice before you throw them again
       *[no] Each throw is moved before the next is thrown
    }. After { $throws } you throw again, even if it could not be played.
rule-whole-hand = After { $throws } you throw again. All the throws of the turn are your hand, which you then play one whole throw at a time, in any order.
rule-repeat-limit = After { $limit } repeat throws in a row the throwing stops, and { $all_lost ->
        [yes] all of them are
       *[no] the last is
    } lost.
rule-doubles-limit = After { $limit } doubles in a row the throwing stops, and { $all_lost ->
        [yes] all of them are
       *[no] the last doubles are
    } lost.
rule-lost-before-entry = While you have no piece on the board, throws before the first that can enter are lost.
rule-entry-tries = While you have no piece on the board, you have { $tries } tries for a throw that enters.
rule-start-steps = At the start of the game, your pieces stand on these steps: { $steps }.
rule-start-steps-each = At the start of the game, the pieces stand on these steps. { $steps }.
rule-entry-step = { $on_throw ->
        [yes] the step that the throw shows
       *[no] step 1
    }
rule-restart-on-board = A piece that is cut starts again on step 1.
rule-start-on-board = Pieces start on step 1.
rule-enter = A piece enters only with { $throws }, which puts it on { $step }.
rule-enter-first = While all your pieces wait, one enters on { $step } with { $first }. Otherwise a piece enters with { $throws }.
rule-onward = From there any throw moves a piece along its track to { $goal }, step { $step }, which it may not overshoot{ { $unless } }.
rule-jumps = A piece that lands on some squares is carried to another, and lands there instead: { $jumps }.
rule-gate-wait = Until your side has cut, no piece may go beyond step { $gate }{ $ring ->
        [yes] , the end of the outer ring
       *[no] { "" }
    }.
rule-gate-lap = Until your side has cut, a piece that passes step { $gate } goes round { $ring ->
        [yes] the outer ring again
       *[no] again from step { $step }
    }.
rule-compulsory = You must move while you can. Throws that nothing can use are lost.
rule-earned-add-up = Earned throws add up: a throw that earns another, and whose move earns one too, earns two.
rule-most-throws = You must play as many of your throws as you can. Those that nothing can use are lost.
rule-optional = You end your turn when you like{ { $unless } }. Throws left unused are lost.
rule-cut = Landing on a rival cuts it: it goes back to { $on_board ->
        [yes] step 1
       *[no] the start, and must enter again
    }.
rule-none-safe = No square is safe.
rule-safe = Nobody is cut on a safe square: { $squares }.
rule-any-safe = a safe square
rule-castles = You may not land on { $squares } while a rival holds it.
rule-cut-earns-turn = After a turn in which you cut, you have another turn.
rule-earned-throw = another throw at once
rule-earned-throw-once = another throw at once, unless that throw has earned one already
rule-earned-throw-joins = another throw at once, which joins what is left of your hand
rule-cut-earns-throw = A cut earns { $earned }.
rule-throw-squares = Landing on { $squares } earns { $earned }.
rule-turn-squares = After a turn in which you land on { $squares }, you have another turn.
rule-blocking = You may not pass over a rival, unless it stands on a safe square.
rule-passing = You may pass over any piece{ $gatti ->
        [yes] , but a single piece may not pass a rival gatti on an unsafe square
       *[no] { "" }
    }.
rule-never-share = Your own pieces never share a square.
rule-share-goal = Your own pieces never share a square, but for { $goal }{ $joins ->
        [yes] , and { $squares }
       *[no] { "" }
    }.
rule-share-safe = Your own pieces may share only safe squares and { $goal }{ $joins ->
        [yes] , and { $squares }
       *[no] { "" }
    }.
rule-share-any = Your own pieces may share any square{ $cuts_all ->
        [yes] , and a cut takes all that stand there
       *[no] { "" }
    }.
rule-share-but = Your own pieces may share any square but { $squares }.
rule-stacks = Two or more of your pieces on one step are a stack, and { $kind ->
        [compulsory] move only together
       *[optional] may move together
    }. A stack spends { $spends ->
        [each] an equal throw for each of its pieces
       *[one] one throw
    }, and moves { $moves ->
        [half] half that value, which must be even
        [twice] twice that value
       *[throw] by that value
    }.
rule-entry-cuts = A piece that enters { $kind ->
        [when-full] on a full square cuts a rival there to make room, even if the square is safe
       *[always] cuts the rivals on its square, even if that is safe
    }.
rule-barriers = Two or more of a seat's pieces on one square are a barrier. { $kind ->
        [no-landing] They cannot be cut: no rival may land there, unless the square is safe
        [no-passing] No rival may land there or pass it
       *[nobody-passes] No rival may land there, and no piece may pass it, not even that seat's own
    }.
rule-square-limit = A square holds at most { $limit } { $limit ->
        [one] piece
       *[other] pieces
    }, of all seats together, but { $goal } holds any number.
rule-join-steps = step { $steps }
rule-twins = Two of your pieces on { $squares } may `join` as twins. { $gatti ->
        [yes] Such a pair is a gatti, and moves half of an even throw. A gatti cuts any piece, and only a gatti cuts it
       *[no] Twins move half a throw, rounded down. They cut, and are cut by, only twins
    }{ { $unless } }. Twins part at { $goal } or when cut.
rule-last-step = From step { $step }, { $throws } reaches { $goal } too.
rule-home-at-once = A piece that reaches { $goal } is home.
rule-home-with = From { $goal } a piece needs { $throws } to come home.
rule-home-together = Once all your pieces are in { $goal }, each needs { $throws } to come home.
rule-winner = The first side with { $one_piece ->
        [yes] its piece
       *[no] all its pieces
    } home wins{ { $unless } }.
rule-play-on = The others play on for the places that are left.
rule-script = The script { $script } has the last word on { $decisions }.
rule-script-says = It says: { $comment }
rule-house-rule = The house rule { $name } is played. { $comment }
hook-safe = which squares are safe
hook-share = which squares your own pieces may share
hook-on-throw = what a throw is worth
hook-hand = what the hand becomes
hook-destination = where a move ends
hook-victims = which pieces a landing cuts
hook-more-moves = what other moves there are
hook-allow = whether a move is allowed
hook-after = what follows a move
hook-allow-end = whether a turn may end
hook-after-turn = what follows a turn
hook-winner = who has won

## Waits

waiting-thinking = thinking
waiting-odds = working out the odds
waiting-moves = listing the moves
waiting-first-pass = solving, first pass
waiting-iteration = solving, iteration { $iteration }: within { $change }
waiting-solving = solving
waiting-layer = layer { $number } of { $of }
waiting-checking = checking positions
waiting-positions = following positions
waiting-games = playing games
waiting-left = { $doing }, about { $minutes } min left
waiting-tuning = tuning
waiting-fitting = fitting
waiting-trying = trying the new model
waiting-measuring = measuring its error
waiting-learning = learning
waiting-way-out = ; Ctrl-C goes back to the prompt
table-rebuilding = the cached table is stale or damaged, so it is being rebuilt
table-unused = the cached table is stale or damaged, so some or all of it is not used; `thayam solve` with these rules rebuilds it
table-lacking = going on without a table: { $cause }
model-unused = the cached model { $is_older ->
        [yes] is of another release
       *[no] is damaged
    }, and is not used. `train` makes it again: { $file }
not-learned = the machine { $has_begun ->
        [yes] has only begun to learn these rules, and still goes
       *[no] has not learned these rules, and goes
    } by { $guide }. It learns them in a few minutes with: { $command }
goes-by-heuristic = the heuristic
goes-by-model = what it has learned of { $name }
word-train = train
help-train = Have the machine learn these rules, or take that back
train-what = `train` takes only `undo` after it, not { $word }.
training-begins = Learning these rules. Ctrl-C stops, and keeps what has been learned.
training-elsewhere = these rules are being learned already, in another run
training-elsewhere-help = wait for that to end, or stop it; training again then goes on from there
training-done = The machine has learned { $name } from { $games } { $count ->
        [one] game
       *[other] games
    } in all.{ $ending ->
        [level] { " " }It has stopped improving.
        [full] { " " }Training again goes on from here.
        [dropped] { "" }
       *[stopped] { " " }It was stopped early; training again goes on from here.
    }
training-began-from = It began from what it had learned of { $name }.
training-strength = It wins about { $wins } games in 100 against `veteran`, a strong player that goes by rules of thumb. An equal would win 50.
training-trial = Against { $had_model ->
        [yes] the model that played until now
       *[no] the heuristic that played until now
    }, it won about { $wins } in 100, over { $games } games. An equal would win { $even }.
training-error = When it says that a game is level, it is typically off by at most { $error } points.
training-verdict = { $finding ->
        [passed] It is no weaker, so new games and hints use it wherever there is no table.
        [steadier] Those games were too close to call, but its chances hold up better when it looks ahead. So new games and hints use it wherever there is no table.
        [weaker] It is clearly weaker, so it is thrown away, and the machine plays as it did before. A longer run may do better.
       *[unproven] It has not yet been shown to be better, so the machine plays as it did before.
    }
training-way-back = To take this training back:
training-in-a-game = Hints change at once. The machines finish this game as they began it.
training-kept = The model is kept in:
training-undone = The last training under these rules has been taken back.
training-nothing-to-undo = there is no training to take back under these rules
training-nothing-to-undo-help = only the last run can be taken back; `thayam cache` lists the models, and can remove one

## Commands. Each `word-` is typed: one word in lower case, and no two alike

word-roll = roll
help-roll = Throw, or type in the throws of real shells. Short: r, or Enter
word-move = move
help-move = Play throws, by number or name. Name the square where several pieces could; `home` names a waiting piece, and `@12` the one on step 12. Short: 4
word-join = join
help-join = Make twins of two pieces, where the rules have them; `join b2` says which. Move them with `move twin c5 4`
word-end = end
help-end = End your turn. Short: e, or Enter when nothing can move
word-go = go
help-go = Let the machine start, before anyone has thrown
word-resign = resign
help-resign = Give up the game
word-forfeit = forfeit
help-forfeit = Have a machine that cannot go on give up the game, as it would in a match
word-seat = seat
help-seat = Give a seat to you, an opponent or a script
word-undo = undo
help-undo = Take back your last roll, move or end, even across the machine's turn. The throws will not change
word-retry = retry
help-retry = Take back all the moves since the roll
word-board = board
help-board = Draw the board
word-track = track
help-track = Draw the way that a seat's pieces go
word-moves = moves
help-moves = List what each throw in your hand would do
word-position = position
help-position = Print the position as text
word-rules = rules
help-rules = Explain the rules
word-hint = hint
help-hint = Rank the ways to play your hand
word-tutor = tutor
help-tutor = Warn before `end` when a turn throws away winning chances
word-review = review
help-review = Was it luck or skill? Judge the game so far
word-save = save
help-save = Save the game; `save! FILE` replaces another file
word-load = load
help-load = Open a saved game
word-new = new
help-new = Start another game
word-reload = reload
help-reload = Read the rules and the opponents' scripts again
word-eval = eval
help-eval = Run rhai on `turn` and `position`
word-help = help
help-help = Show this list
word-quit = quit
help-quit = Leave. Ctrl-D does too

## The greeting, and what to type next

greeting = { $name }. Rules from { $origin }. { $seeded ->
        [yes] Seed { $seed }.
       *[no] Its throws follow no seed.
    }
greeting-how = { $aim } Each turn, `roll`{ $earns_throws ->
        [yes] { " " }and `move` for as long as you earn throws
       *[no] , `move`
    }, then `end`. `track` shows the way, `rules` explains the game and `help` lists the commands. `menu` picks another game.
help-heading = A turn is roll, moves, end; where it earns a throw on the way, roll again. Tab completes commands and moves.
hand-of = { $whose } hand:
steps-of-track = These are the steps of { $whose } track.
guide-roll = { $whose } turn: `roll`, or just Enter.{ $may_go ->
        [yes] { " " }Or `go` lets the machine start.
       *[no] { "" }
    }
guide-earned-throw = { $whose } turn goes on with the throw that was earned: `roll`, or just Enter.
guide-roll-again = You have earned another throw: `roll`, or just Enter.
guide-move-or-roll = { $labelled ->
        [yes] Type a letter or a move
       *[no] Type a move
    }, ask for a `hint`, or give this throw up and `roll`.
guide-hand-spent = No throws are left: `end`, or just Enter.
guide-stuck = Nothing can move: `end`, or just Enter.
guide-move-or-end = { $labelled ->
        [yes] Type a letter or a move
       *[no] Type a move
    }, ask for a `hint`, or `end` the turn.
guide-must-move = { $labelled ->
        [yes] Type a letter or a move
       *[no] Type a move
    }, or ask for a `hint`. You must move while you can.
guide-play-on = `{ $verb }` plays on.
guide-over = `review` tells whether it was luck or skill. `new` starts another game.

## Lines that cannot be obeyed

line-too-long = that line is longer than the limit of 16 KB
line-not-text = that line is not UTF-8 text
no-command = there is no command { $word }; `help` lists them
no-command-but = there is no command { $word }; did you mean `{ $meant }`?
takes-nothing = `{ $verb }` takes nothing after it, so { $rest } was not understood
on-or-off = type `{ $verb } on` or `{ $verb } off`
switch-on = on
switch-off = off
board-or-track = type `board` for the pieces, or `track` for the way they go
not-a-seat = { $word } is not a seat from 1 to { $seats }
not-a-throw = { $word } is not a throw of these dice: the dice give { $throws }
not-a-throw-but = { $word } is not a throw of these dice; did you mean `{ $meant }`?
not-a-step = { $word } is not a step from @0 to @{ $last }
step-is-elsewhere = step { $step } of your track is { $square }, not { $word }
off-the-board = { $word } is off the board
square-then-throw = name the square that the piece stands on, then the throw, as in `move c1 4`
nothing-moved = nothing was moved: { $reason }
say-which = say which: { $moves }
no-pair-to-join = you have no two single pieces together on a square where twins join
only-an-offer = only a stack or a house rule's move can use { $throw }; `moves` lists those
no-twins-for = you have no twins that can use { $throw }
no-piece-there = you have no piece there; a move names its throw, as in `move 4`, not where it goes
no-such-move = there is no such move; `moves` lists what you can do
roll-first = you have nothing to move with yet: `roll` first
game-is-over = the game is over: `review` it, `undo`, start a `new` one, or `quit`
machines-turn = it is { $whose } turn: `go` lets it try again, and `end` has its moves picked at random
forfeit-is-for-machines = `forfeit` is for a machine that cannot go on; `new` starts another game
no-machine = there is no machine at this table; --first picks who starts
nothing-to-undo = there is nothing to undo
turn-not-begun = this turn has not begun; `undo` goes back into the last one
nothing-to-review = there is nothing to review yet: `roll` first
eval-what = give an expression, as in `eval turn.moves` or `eval position.win_chance`

## Taking back, and stops

undone-move = Took back { $move_made }.
undone-choice = Took back that choice.
undone-roll = Took back the roll.{ $comes_again ->
        [yes] { " " }The same throws will come again.
       *[no] { "" }
    }
undone-end = Took back `end`, and all that followed it.
undone-forfeit = Took back the forfeit.
undone-resignation = Took back the resignation.
undone-go = Took back `go`.
retried = Back to just after the roll.
interrupted = Interrupted. The game is as it was.
game-unchanged = The game is as it was.
machine-interrupted = Interrupted. The game is safe: `go` plays on, and `end` has this turn played at random.
machine-failed = The game is safe. Fix the script and `reload`, or `go` to try again, `end` to have this turn played at random, `forfeit` to have the machine give up, or `undo`.

## Files

name-the-file = name the file, as in `{ $verb } game.toml`
not-a-seed = { $word } is not a seed; type `new`, or `new 42`
file-exists = { $file } already exists: choose another name, or replace it with `save! { $typed }`
saved = Saved to { $file }{ $replaced ->
        [yes] , replacing what it held
       *[no] { "" }
    }.
loaded = Loaded { $file }.
saved-for-later = The game is saved. The next start will offer to resume it.
kept-in = The game is kept in { $file }
earlier-game-kept = The earlier game is kept{ $whole ->
        [yes] { "" }
       *[no] , as far as it could be saved
    }. To go back to it:
autosave-failing = the game is not being saved automatically: { $cause }; `save FILE` can save it elsewhere
would-be-lost = this game could not be saved automatically, and would be lost: `save FILE` saves it elsewhere, or give the same command again to go without it
table-lost = this game was played with a table and goes on without one, so machines may play differently; see `thayam solve`
unfinished-game = There is an unfinished game of { $rules }: { $players }, { $count } { $count ->
        [one] turn
       *[other] turns
    } in.
keeps-own-rules = It keeps its own rules, which differ from { $origin }.
resume = { $by_default ->
        [yes] Resume it? [Y/n]
       *[no] Resume it instead? [y/N]
    }
yes = yes
no = no
neither-yes-nor-no = { $word } is neither yes nor no.
reload-failed = Nothing was reloaded: the old rules and scripts stay in force.
reload-unchanged = Reloaded. Nothing has changed.
seat-vacant = Seat { $seat } was played by the program { $name }, and a save starts no program. Who is to fill it? Name an opponent, or type `seat` for { $usual }. Until then it is played from the keyboard.
seat-given = Seat { $seat } goes to { $name }.
seat-takes = name a seat of this game and who is to fill it, as in `seat 2 greedy`
reload-entrant = Reloaded { $name }.
reload-rules = Reloaded the rules from { $origin }. The game goes on under them.
reload-unfit = The rules from { $origin } are sound, but this game cannot go on under them: { $cause }.
reload-own-rules = it has rules of its own, from its save
reload-keeps = It keeps its old rules. Type `new` to start a game under the new ones.

## Choices

guide-forced = There is only one way to play this: just Enter.
no-such-label = no choice has the label `{ $label }` just now
no-such-choice = no choice on the list is { $words }; a `move` can name each throw
word-auto = auto
help-auto = Roll, and play turns that hold no choice, unasked
auto-is = { $on ->
        [yes] From your next action on, you are asked only where there is a choice.
       *[no] You are asked before every roll and move.
    }
auto-starts = You are now asked only where there is a choice.

## The board view

greeting-short = { $aim } `menu` picks the game and the players, `learn` teaches you, and `help` lists the rest.
status-turn = { $whose } turn
status-over = The game is over
choice-cuts = cuts
choice-ways = { $count } ways
guide-which-piece = Type a letter: a piece first, then where it goes. Or ask for a `hint`.
guide-where-to = Type a letter for where it goes. Enter returns to all the pieces.
hint-ways = Chance to win, the best first
hint-drawn = The board shows the first: { $reason }.
more-choices = … `moves` lists all { $count }
guide-watching = Enter skips ahead. `pace` sets the speed.
guide-page = { $more ->
        [yes] Enter shows more, and `back` returns to the game.
       *[no] Enter returns to the game.
    }
window-too-small = The board needs a window of { { $columns } }×{ { $rows } }. `view plain` lets it scroll.
track-signs-on-board = The board shows South's way round. Crossed squares are safe.
sign-reward = earns a throw or a turn
sign-jump-plain = carries a piece on
sign-jump = carries a piece: { $jumps }
sign-label = where that choice ends, or its piece
sign-crowded = more pieces, listed above
choose-from = { $verb } is { $now } now; type { $commands }
pace-is = Each move of a machine is shown for { $seconds } s.
language-is = The game is now in English.
word-pace = pace
help-pace = Set how long a machine's moves are shown: slow, normal, fast, off, or seconds
word-view = view
help-view = `view board` keeps the board in place, `view plain` scrolls, and `view reader` is for a screen reader
word-lang = lang
help-lang = Choose the language
word-back = back
help-back = Return to the game from a page, the menu, a puzzle or the lesson

## For a screen reader

# Between two squares, in place of an arrow.
spoken-arrow = { " " }to{ " " }
spoken-players = The players are { $players }.
spoken-side = { $whose } side: { $pieces }.
spoken-stack = { $pieces } on { $square }, step { $step }{ $safe ->
        [yes] , safe
       *[no] { "" }
    }
spoken-twins = { $count } { $count ->
        [one] pair
       *[other] pairs
    } of twins
spoken-step = { $step } is { $square }{ $safe ->
        [yes] , safe
       *[no] { "" }
    }
spoken-chart = It began at { $start }, ranged from { $lowest } to { $highest }, and came to { $end }.

## The menu

word-menu = menu
help-menu = Pick the game, the opponents, people's names and the settings
menu-heading = Menu
menu-guide = Type a number to change it. { $changed ->
        [yes] Enter starts this game; `back` does not.
       *[no] Enter or `back` returns to the game.
    }
menu-game = Game: { $name }
menu-players = Players: { $players }{ $partners ->
        [yes] , as partners
       *[no] { "" }
    }
menu-language = Language: { $name }
menu-pace = Machines' pace: { $pace }
menu-auto = Forced turns: { $on ->
        [yes] played unasked
       *[no] on Enter
    }
menu-view = View: { $view }
menu-which-game = Which game?
menu-which-language = Which language?
menu-which-pace = How fast should machines move?
menu-which-view = Which view?
menu-how-many = How many play, people and machines together: 2, 3 or 4?
menu-who = Who sits at { $edge }?
menu-person = a person
menu-level = { $level ->
        [easy] easy: overlooks things
        [medium] medium: a practised player
       *[hard] hard: the machine's best
    }
menu-name = What is their name?
menu-partners = Are opposite seats partners?
menu-number = Type a number. Enter changes nothing.
menu-number-or-rules = Type a number, or the name of a rules file. Enter changes nothing.
menu-number-or-script = Type a number, or an opponent's name or file. Enter keeps { $now }.
menu-keep = Enter keeps { $now }.
menu-no-name = Enter goes without a name.
menu-no-item = { $word } is none of these.
menu-no-player = { $word } is none of these, and no opponent's name or file. For a person type 1; the name comes next.
menu-name-taken = Another player is called { $word }.
pace-name = { $pace ->
        [slow] slow
        [normal] normal
        [fast] fast
        [off] no pauses
       *[seconds] { $pace } s
    }
view-name = { $view ->
        [board] the board stays in place
        [plain] plain, scrolling
       *[reader] for a screen reader
    }
not-remembered = this choice is not remembered: { $cause }
remembered-game-fails = the game that you last chose cannot be set up: { $cause }; `menu` picks another
local-rules-come-first = in this folder, the next start will use its rules.toml and not this game

## Past games

word-games = games
help-games = List past games and the tally; `games 3` opens one
no-games = There are no past games yet. Each game at a terminal is kept from its first roll.
no-such-game = { $word } is not the number of a past game; `games` lists them
game-in-use = that game is being played in another terminal or a browser; leave it there first
tally-heading = The tally
tally = { $person } against { $opponent }: { $won } won, { $lost } lost{ $drawn ->
        [0] { "" }
       *[other] , { $drawn } drawn
    }
games-heading = Past games
games-guide = `games { $number }` opens the newest.{ $more ->
        [yes] { " " }`games all` lists the older ones too.
       *[no] { "" }
    }
game-won = Won by { $winners }.
game-drawn = Drawn.
game-unfinished = Unfinished.
game-unreadable = It cannot be opened: { $cause }
earlier-game-listed = The earlier game is kept{ $whole ->
        [yes] { "" }
       *[no] , as far as it could be saved
    }: `games` lists it.

## Going over a game

word-log = log
help-log = Read the last turns again; `log 12` shows that turn on the board
log-guide = `log 1` shows the first turn on the board, and so on.
no-such-turn = { $word } is not a turn from 1 to { $last }
costly-turn = { $whose } turn { $turn }, with { $hand }, { $better ->
        [yes] as it should have been
       *[no] as it was played
    }
costly-turn-gain = That is { $gain } more to win.
review-practice = `practice` sets these turns again as puzzles.
word-practice = practice
help-practice = Play this game's costly turns again, as puzzles
word-skip = skip
help-skip = See a puzzle's answer, and go on to the next
nothing-to-practise = puzzles come from a game that you have played: play one, or open one from `games`
no-puzzles = no person has had a costly turn in this game, so there is nothing to practise
nothing-to-skip = `skip` is for a puzzle, and `practice` sets those
puzzle-heading = Puzzle { $number } of { $count }.
puzzle = { $heading } This is turn { $turn } again. Find the best way to play { $hand }. `skip` shows the answer, and `back` leaves.
puzzle-right = Right: that gives { $now } to win, where the game's play gave { $played }.
puzzle-wrong = That gives { $now } to win, and the best play gives { $best }. Try again.
puzzle-answer = The best play was `{ $better }`.{ $is_drawn ->
        [yes] { " " }The board shows it.
       *[no] { "" }
    }
practice-over = You solved { $solved } of { $count }.
not-in-exercise = that is for a real game; `back` returns to yours
others-are-playing = others are playing this game, so that must wait until it is over
back-to-game = Back to your game.

## The lesson

word-learn = learn
help-learn = Learn the game from a short guided one
lesson-welcome = This is a short game with set throws. Your piece is { $sign }. It must go once round the edge of the board, round the inner ring, and into the centre. You throw four shells, and count those that fall mouth up. Press Enter to throw. `back` leaves at any time.
lesson-waiting = Your piece waits off the board until you throw a 1, the thayam. So this 2 is lost. Press Enter to end your turn, and again to throw.
lesson-entering = A 1, a 4 or an 8 earns another throw, and you may play your throws in any order. Enter with the 1 and go on with the 4 to e3: a crossed square, where nobody can cut you. Type that choice's letter, or `move 1 4`. Then give up the 2 with `end`.
lesson-cutting = The machine stands on a4, seven steps ahead, and not on a cross. Land on it to cut it: it goes off the board, and needs a 1 again. Pick the choice that cuts, or `move 4 3` and `end`.
lesson-inside = With no shell mouth up, the throw counts 8. Just before your own entry, the track turns in and runs the other way; `track` shows it. Run as far as you can, with both throws.
lesson-overshooting = You are two steps from the centre, and must land on it exactly. A 3 is too much, so it is lost. Press Enter.
lesson-finishing = The 2 reaches the centre, and from there a 1 brings the piece home. Here the order matters: pick the choice that comes home, or `move 2 1`.
lesson-again = That is allowed, but try it the lesson's way.
lesson-over = That is the whole game. Families play it with several pieces each: `menu` has Dayakattai, Chowka Bhara and an easy opponent. In any game, `hint` gives advice and `rules` explains.

## What the server says

serve-running = Thayam is at that address, on this machine only. Every action is saved, and Ctrl-C stops it.
serve-shared = That address is the host's: keep it to yourself. Phones reach { $address } by the links under Invite, in a game. Every action is saved, and Ctrl-C stops it.
serve-unopened = the browser could not be opened ({ $cause }); open that address yourself
serve-stranger = This request did not come from the page at this server's own address.
serve-no-key = This link is not one of this game's. Ask the host for another.
serve-host-only = Only the host can do that. A guest comes in by a seat's link, and the host by the address that thayam serve printed.
serve-not-your-turn = That is not yours to do just now.
serve-stale = The game has moved on.
serve-no-such-game = There is no such game.
serve-busy = The server is at one of its limits. Try again in a moment.
serve-too-large = That is larger than the server's limit.
serve-not-offered = That game or that player is not on offer.
serve-unseatable = This game cannot seat so many: { $cause }.
serve-unsaved = The game cannot be saved on the server: its disk is full, or its folder cannot be written.
serve-autosave-failing = a game is not being saved: { $cause }; its page can download it
serve-practice-with-guests = This game has guests, who would see your puzzles. Download it, and upload it among your past games to practise.
serve-inviting-to-exercise = The lesson and the puzzles are for you alone. Go to a game to invite others.
serve-typed-seed = The host chose this game's seed. Whoever knows or guesses it can work out every throw to come.
serve-listed-throws = The host chose this game's first { $count ->
        [one] throw
       *[other] { $count } throws
    }.
serve-gave-up = has given up
serve-tutor-warns = That leaves you { $played } to win, and this would give { $best }:
serve-turn = Turn { $turn }: { $who }, with { $hand }
serve-no-mistakes-on-a-guess = No play is called a mistake on a guess. Have the machine learn these rules, and it measures its error.
serve-one-job = Other work is running. Stop that first.
serve-studied = The machine played { $games } games against itself under each rule set, with the same dice.
study-seat-wins = Seat { $seat } wins
study-expert-beats = expert beats { $name }
study-topic = { $topic ->
        [undecided] Drawn or unfinished
        [turns] Turns
        [cuts] Pieces cut
        [blocked_throws] Throws blocked
        [wasted_throws] Throws wasted
        [turns_waiting_to_enter] Turns waiting to enter
       *[turns_waiting_to_come_home] Turns waiting to come home
    }
serve-match = Your opponent won { $wins } of { $games } games against expert ({ $range }). { $verdict ->
        [stronger] It is the stronger.
        [weaker] It is the weaker.
       *[unclear] The difference could be luck.
    }
serve-match-forfeited = Your opponent failed in { $forfeits } of { $games } games against expert, so its strength was not measured. The first fault was:
serve-match-unplayed = The match was stopped before any game had ended.
serve-overridden = The keys that this text began with are still set below, and they override those of { $base }.
serve-hooks-stand-in = Hooks stands in for { $file }, since the page cannot open your files. Empty Hooks to use a bundled script.
serve-partner = with { $name }
serve-puzzle = { $heading } This is turn { $turn } again. Find the best way to play { $hand }.
serve-puzzle-answer = The best play was: { $better }.
serve-lesson-welcome = This is a short game with set throws. Your piece must go once round the edge of the board, round the inner ring, and into the centre. You throw four shells, and count those that fall mouth up.
serve-lesson-throw = Throw the shells.
serve-lesson-waiting = Your piece waits off the board until you throw a 1, the thayam. So this 2 is lost. End your turn.
serve-lesson-entering = A 1, a 4 or an 8 earns another throw, and you may play your throws in any order. Enter with the 1 and go on with the 4 to the crossed square, where nobody can cut you. Tap a white circle to move there. Then give up the 2 by ending your turn.
serve-lesson-cutting = The machine stands on a4, seven steps ahead, and not on a cross. Land on it with both throws to cut it: it goes off the board, and needs a 1 again.
serve-lesson-inside = With no shell mouth up, the throw counts 8. Just before your own entry, the track turns in and runs the other way. Run as far as you can, with both throws.
serve-lesson-overshooting = You are two steps from the centre, and must land on it exactly. A 3 is too much, so it is lost. End your turn.
serve-lesson-finishing = The 2 reaches the centre, and from there a 1 brings the piece home. Here the order matters: pick the choice that comes home.
serve-lesson-over = That is the whole game. Families play it with several pieces each, as in Dayakattai and Chowka Bhara.
serve-behind-proxy = That address is the host's: keep it to yourself. Have your proxy pass { $url } to { $address }. Guests come by the links under Invite, in a game. Every action is saved, and Ctrl-C stops it.
serve-not-a-seed = A seed is a whole number, such as 7. Leave it empty for fresh dice.
serve-seat-handed = The { $edge } seat goes to { $is_machine ->
        [yes] a machine ({ $who })
       *[no] { $who }
    }.
# The name of a bundled game, throw or opponent, on the page. $key is the name in lower case, with hyphens.
bundled-name = { $name }
bundled-words = { $words }
bundled-comment = { $comment }

## The subcommands

check-ok = ok.
check-hooks-of = The hooks of { $script }:
check-hook-used = changed something in { $changes } of { $calls } calls
check-hook-idle = changed nothing, in { $calls } calls
check-dropped = Offers left out: { $count }, such as { $example }
warning = warning:
check-warnings = { $count } { $count ->
        [one] warning
       *[other] warnings
    }.
so-many-more = { $count } more
not-entered = not entered: { $names }. A folder enters only .rhai scripts; an outside program is named as exec:COMMAND
new-written = Wrote { $file }. Edit it, then try:
moves-beam = this turn has more than { $states } states, so a beam kept the most promising ends
waiting-stops-training = ; Ctrl-C stops, and keeps the model
waiting-stops = ; Ctrl-C stops
solve-layers-damaged = layers past this endgame are still damaged; to mend them, solve a larger one or the whole game
solve-small = { $name }: so small that it is solved in seconds at most.
solve-unlayered = { $name }: solved with no layers, in at most { $memory } of memory. Its time cannot be foretold.
solve-took = solved in { $seconds } s
solve-cached = already solved
solve-done = { $title }: { $shown } { $count ->
        [one] position
       *[other] positions
    }, { $how }.
solve-first-wins = With perfect play the first player wins { $chance }% of games.
solve-table-in = `perfect`, `expert`, `hint`, `grade` and `review` now use the table in
solve-endgame-in = `expert`, `hint` and `review` are now exact there, by the table in
solve-can-stop = You can stop it at any time: the same command goes on from there.
table-no-home = there is no home folder; set XDG_CACHE_HOME
table-not-kept = the table is not kept: { $why }
solve-waits = another thayam is solving these rules, so this one waits for it
time-span = { $shown } { $unit }{ $count ->
        [one] { "" }
       *[other] s
    }
endgame-title = { $name }, with at most { $pieces } a side still on the way
solve-size = { $positions } positions in { $layers } { $count ->
        [one] layer
       *[other] layers
    }
solve-all-done = { $size }, all solved already.
solve-some-done = { $size }, { $done } of them solved already.
solve-takes = That takes roughly { $time } on { $cores } { $cores ->
        [one] core
       *[other] cores
    }, and { $memory } of memory.
tune-takes = Tuning with { $games } takes roughly { $time } on { $cores } { $cores ->
        [one] core
       *[other] cores
    }. --games changes that, and Ctrl-C keeps the values so far.
solve-disk = The table fills { $table } of disk, and checkpoints up to { $checkpoints } for a while.
games-count = { $shown } { $count ->
        [one] game
       *[other] games
    }
cache-damaged = damaged
cache-older-format = older format
cache-in-part = in part
cache-whole = whole
cache-not-playing = { $games }, not playing yet
cache-match = { $games } of { $who }
cache-none-removed = Nothing was removed.
cache-removed = Removed, which frees { $size }.
cache-empty = The cache has nothing from `thayam solve`, `thayam train` or a stopped match.
cache-total = { $size } in all. To remove one: thayam cache --remove NAME
column-name = Name
column-rules = Rules
column-holds = Holds
column-size = Size
cache-differs = { $name } is for rules with
cache-no-key = no { $key }
cache-confirm = Making these again may take long. Remove them, to free { $size }? [y/N]
study-heading = { $name }, from { $origin }: { $games } of expert against itself, { $basis ->
        [exact] playing perfectly
        [learned] playing as it has learned
       *[other] searching with the heuristic
    }.
study-same-dice = A and B were played with the same dice, and each interval is that of their difference.
study-uneven = An interval need not be even about its figure.
study-note = Counts cover all seats. expert played { $games } against each weaker player. { $draws } { $intervals } --games narrows it. Seed { $seed }.
study-draw-half = A draw counts as half a win.
study-draw-share = A draw counts as an even share of a win.
study-starter-wins = Seat { $seat }, starting, wins
range-to = to
column-in-a-game = In a game
column-interval = 95% interval
study-exact = exact
study-exactly = exactly { $value }
study-real = real
study-no-difference = none
study-unclear = unclear
study-lengths = Turns in a game, as played
study-lengths-of-both = Turns in a game, as played under A and B
study-cuts = Where pieces are cut, in percent of { $cuts } cuts
study-start = Every game starts from position { $position }.

## The page's own words. They take no variables

page-thayam = Thayam
page-new = New
page-new-game = New game
page-past = Past games
page-past-short = Games
page-workshop = Workshop
page-close = Close
page-try-again = Try again
page-offline = The server cannot be reached. Is thayam serve still running?
page-reconnecting = The connection is lost. The game is saved, and goes on as soon as it is back.
page-damaged-link = This link is damaged. Ask the host for another.
page-bug = The page has failed. Reload it to go on.
page-too-large = That file was not opened, since it is larger than the limit:
page-not-text = That file is not text in UTF-8, so it was not opened.
page-wrong-kind = Upload rules as a .toml file, and hooks or an opponent as a .rhai file.
page-which-game = Which game?
page-how-many = How many play?
page-partners = Opposite seats are partners
page-a-person = A person
page-name = Name
page-play = Play
page-rules = Rules
page-track = The track
page-track-caption = South's way round. Crossed squares are safe.
page-a-throw = Throw
page-chance = Chance
page-throws-again = Throws again
page-yes = yes
page-home = home
page-waiting = waiting
page-to = to
page-throw = Throw
page-hand = Throws to play
page-moves = Moves
page-story = What has happened
page-end-turn = End turn
page-move-no-more = Move no more
page-not-now = That cannot move just now.
page-thinking = Thinking…
page-let-start = Give first turn
page-your-move = Your move!
page-watching = You are watching.
page-your-seat = your seat
page-winner = winner
page-undo = Undo
page-hint = Hint
page-hint-heading = Your chance to win, by each way
page-tutor = Tutor
page-retry = Take it back
page-keep = Keep it
page-resign = Resign
page-resign-sure = Give up this game?
page-play-on = Play on
page-more = More
page-auto = Throw for me, and move for me when there is no choice
page-pace = Pace
page-slow = slow
page-normal = normal
page-fast = fast
page-no-pauses = no pauses
page-download-game = Download this game
page-upload-game = Open a saved game
page-stand-in = Play its turn at random
page-give-up = Have it give up
page-vacant = A program played a seat of this game, and a save starts no program. Who is to fill it?
page-invite = Invite
page-invite-how = Each person scans the code of their own seat, or opens its link. Whoever has a link can move that seat.
page-invite-needs-share = To let phones join, start the server again as: thayam serve --share
page-to-watch = To watch
page-qr = A QR code of the link below
page-no-games = There are no past games yet.
page-go-on = Go on
page-open = Open
page-older = Older games
page-review = Review
page-lesson = Learn to play
page-practise = Practise these turns
page-show-answer = Show the answer
page-reviewing = Going over the game…
page-back-to-game = Back to the game
page-chances = The chance to win, turn by turn
page-turn = Turn
page-earlier = The turn before
page-later = The turn after
page-played = Played
page-better = Better
page-no-better = No play was clearly better.
page-luck-or-skill = Luck or skill?
page-luck = Luck
page-skill = Skill
page-gave-away = Gave away
page-costliest = Costliest turns
page-start-from = Start from
page-replace = Replace
page-replace-sure = This replaces what you have written. You can bring it back from Earlier texts.
page-keep-hooks = Keep the hooks
page-earlier-texts = Earlier texts
page-bring-back = Bring back
page-not-kept = This browser cannot keep your texts: its storage is full or turned off. Download them before you close the page.
page-hooks = Hooks
page-hooks-empty = // For a rule that no key can say, such as:
page-opponent = Opponent
page-download = Download
page-upload = Upload
page-checking = Checking…
page-sound = No fault found.
page-comment-out = Comment them out
page-play-rules = Play these rules
page-study = Study the change
page-learn = Learn them
page-play-script = Play your opponent
page-match = Try it against expert
page-progress = Progress
page-stop = Stop
page-result-outdated = The last result was of other texts, so it is not shown.
page-yours = Yours
page-original = Original
page-difference = Difference
page-difference-means = A difference is given as its 95% interval. ✱ marks one that is real, and not luck.
page-lengths = Turns in a game
page-where-cut = Where pieces are cut, in percent
page-invite-same-network = The phones must be on the same Wi-Fi as this computer.
page-unsaved = The game cannot be saved: the server's disk is full, or its folder cannot be written.
page-unsaved-here = This browser cannot save the game: its storage is full or turned off. You can play on, but download the game before you close the page.
page-unfetched = A part of Thayam could not be fetched. Connect to a network, and reload the page. Your games are kept.
page-moved-on = The game has moved on in another tab.
page-one-job = Other work is running. Stop that first.
page-starting = Starting
page-ready-offline = Every game now works with no network. To keep Thayam at hand, choose Add to Home Screen in your browser's menu.
page-games-are-here = Your games are kept only in this browser. Export them to keep a copy, or to take them to another.
page-export-games = Export all games
page-import-games = Bring games back
page-not-a-collection = That file did not come from Export all games, or is damaged. For one game, use Open a saved game.
page-imported-added = Games brought back:
page-imported-known = Here already:
page-imported-damaged = Left out, since they cannot be read:
page-imported-unsaved = This browser cannot keep all those games: its storage is full or turned off. Keep the file.
page-delete = Delete
page-delete-sure = Delete this game for good?
page-hand-over = Hand over a seat
page-change-seats = Hand over
page-no-change = No change
page-sound-on = Sound and vibration
page-play-it = Play
page-whole-board = Whole board
page-same-dice = Play the same dice again
page-seed = The same seed gives the same throws. Seed:
page-storage-unread = This browser's storage cannot be read just now. Reload the page, and try again.
page-is-a-collection = That file holds all the games of the site, and only the site can open it. Download one game there, and open that here.
page-ours = Your family's rules
page-our = Our
page-my-rules = My rules
page-my-opponent = My opponent
page-make-your-own = Make your own
page-nearest-game = Tap the game that is nearest to yours, and answer a few questions.
page-go-on-draft = Go on with your last answers
page-were-sent = Were you sent some rules?
page-paste-link = Paste the link here
page-open-file = Open a file
page-rules-are-here = These are kept only in this browser. Share or download them to have a copy.
page-share = Share
page-edit = Change
page-rename = Rename
page-make-copy = Make a copy
page-keep-text = Keep
page-will-replace = You have one of this name, which this replaces. Type another name to keep both.
page-kept-already = Choose another name, since this one is taken:
page-kept-changed = Nothing was done, since this has just been changed elsewhere. Look at it again:
page-link = Link
page-send = Send
page-copy-link = Copy the link
page-copied = The link has been copied.
page-as-file = Download as a file
page-share-how = Send the link, or let someone scan the code. It holds all the rules, and no server sees them.
page-share-how-served = The link holds all the rules. On another device, paste it into Your family's rules on any Thayam page, or give it to thayam keep.
page-too-long-for-qr = These rules are too long for a QR code. Send the link or the file.
page-differs-from = How they differ from
page-same-as = They are the same as
page-in-place-of = In that game:
page-keep-these = Do you want to keep these rules?
page-kept-before = You have these rules already.
page-kept-beside = You have other rules of this name, so these will be called:
page-no-thanks = No, thanks
page-as-text = Edit as text
page-as-questions = Answer questions instead
page-mend-text = The text of these rules has a fault. Mend it, and the questions will open.
page-what-changes = What does this change?
page-compared-with = Your rules are compared with
page-reset = Reset
page-done = Done
page-tap-board = Tap on the board
page-tap-squares = Tap a square to choose it, and again to clear it.
page-tap-jumps = Tap a square, and then the one to which it carries a piece. To remove an arrow, tap its start.
page-tap-track = For the player at the bottom, tap the first square, then each corner in turn, and last the goal.
page-across = Across
page-down = Down
page-reference = What can I write?
page-examples = Examples
page-put-in = Put it in
page-redo = Redo
page-last-added = You last added:
page-last-changed = You last changed:
page-last-deleted = You last deleted:
page-while-learning = The machine practises your rules to play them better. You need not wait for it.
page-also-changed = That has changed these answers too:
page-enlarge = Show the board and the rules in full
page-all-figures = All the figures, and charts
page-let-learn = Have the machine practise them

## The rules as questions

key-name = What are these rules called?
key-name-help = This name is shown in the list of games.
key-extends = Which game do they start from?
key-extends-help = Every question that you leave alone keeps that game's answer.
key-script = Which of these house rules do you play?
key-script-help = Tick any number of them.
key-hooks = Is there a rule that no question can say?
key-hooks-help = Such a rule is written as a short script, in the text editor.
key-example = Are there sample turns to check the rules by?
key-example-help = You write them in the text editor, and they are tried after each change.
key-board-size = How large is the board?
key-board-size-help = A new size gives a fresh board with the usual track and safe squares.
key-board-safe = Which squares are safe?
key-board-safe-help = Nobody can be cut on a safe square. It is drawn with a cross.
key-board-track = Which way do the pieces go?
key-board-track-help = Draw the first player's way, on a board of any shape. The others follow from it.
key-board-other-tracks = How do the other players' ways follow from the first?
key-board-other-tracks-help = On most boards each player goes the same way round from their own side.
key-board-castles = Which squares are castles?
key-board-castles-help = A castle is safe, and nobody may land on it while a rival is there.
key-board-extra-throw = Which squares give another throw?
key-board-extra-throw-help = A piece that lands there lets you throw again at once.
key-board-extra-turn = Which squares give another turn?
key-board-extra-turn-help = You finish your turn, and then play a whole new one.
key-board-join = Where may two pieces pair up?
key-board-join-help = With none, they pair on the square opposite their entry. Your pieces may always share these squares.
key-board-gate = How far may you go before you have cut?
key-board-gate-help = This is the last step for a player who must still cut. Usually it is the end of the outer ring.
key-board-jumps = Which squares carry a piece elsewhere?
key-board-jumps-help = They work like snakes and ladders.
key-players-count = How many usually play?
key-players-count-help = You can choose another number when you start a game.
key-players-pieces = How many pieces does each player have?
key-players-pieces-help = More pieces make a longer game.
key-players-partners = Are opposite players partners?
key-players-partners-help = With four players, the two who face each other win together.
key-players-start = Do some pieces start further on?
key-players-start-help = List their steps, as in [1, 1, 6]. Write [] if none does.
key-players-throw-for-partner = Does a partner who has finished throw for the other?
key-players-throw-for-partner-help = The pair then gets two turns in each round.
key-players-play-on = Do the others play on after someone wins?
key-players-play-on-help = They then play for second and third place.
key-players-clockwise = Do turns go clockwise?
key-players-clockwise-help = Otherwise the player on your right is next.
key-players-highest-starts = Does the highest throw start?
key-players-highest-starts-help = Each player throws once before the game.
key-dice-throws = What exactly can be thrown?
key-dice-throws-help = This lists each throw with its weight, for dice that are neither shells nor long dice.
key-dice-cowries = If you throw shells, how many?
key-dice-cowries-help = Each shell that falls mouth up counts one. Choosing shells replaces any dice.
key-dice-long = If you throw dice, which?
key-dice-long-help = Long dice have four sides, and a cube has six. Choosing dice replaces any shells.
key-dice-mouth-up = How often does a shell fall mouth up?
key-dice-mouth-up-help = Usually half of the time is assumed, but real shells differ.
key-dice-blank = What does a throw of nothing count?
key-dice-blank-help = Usually it counts twice the highest throw, so 8 with four shells.
key-dice-again = Which throws let you throw again?
key-dice-again-help = You go on throwing until another number comes.
key-dice-names = What do you call the throws?
key-dice-names-help = Write them as in {"{"} 1 = "thayam" {"}"}.
key-dice-repeat-limit = Is there a limit on throwing again?
key-dice-repeat-limit-help = With 3, the third such throw in a row ends your throwing.
key-dice-limit-loses = What do you lose at that limit?
key-dice-limit-loses-help = This matters only if there is a limit on throwing again.
key-dice-apart = Is each die played by itself?
key-dice-apart-help = A 2 and a 5 may then move two pieces, and need not move one by 7.
key-dice-doubles-again = Do doubles let you throw again?
key-dice-doubles-again-help = Doubles are dice that all show the same.
key-dice-doubles-twice = Are doubles played twice?
key-dice-doubles-twice-help = Two 3s then give four moves of 3.
key-moves-enter-with = Which throws bring a piece on to the board?
key-moves-enter-with-help = A waiting piece needs one of these.
key-moves-first-enter-with = Which throws bring your first piece on?
key-moves-first-enter-with-help = These count while all your pieces wait. With none ticked, the usual ones do.
key-moves-start-on-board = Do pieces start on the board?
key-moves-start-on-board-help = They then need no throw to enter, and go back to the first square when cut.
key-moves-lose-throws-before-entry = Are throws lost that come before the entering one?
key-moves-lose-throws-before-entry-help = This counts only while you have no piece on the board.
key-moves-finish-with = Which throws take a piece home from the centre?
key-moves-finish-with-help = With none ticked, a piece is home as soon as it reaches the centre.
key-moves-finish-together = Must all your pieces reach the centre before any goes home?
key-moves-finish-together-help = They wait there for each other.
key-moves-blocking = Does a piece block the way?
key-moves-blocking-help = No rival may then pass it, unless it stands on a safe square.
key-moves-compulsory = Must you move if you can?
key-moves-compulsory-help = Otherwise you may give up a throw.
key-moves-cut-earns-turn = Does a cut earn another turn?
key-moves-cut-earns-turn-help = You finish your turn, and then play a whole new one.
key-moves-cut-earns-throw = Does a cut earn another throw at once?
key-moves-cut-earns-throw-help = You throw before you play the rest of your throws.
key-moves-until-cut = Must you cut a piece before you go inside?
key-moves-until-cut-help = Many families let nobody toward home until they have cut.
key-moves-share-only-safe = May your pieces stand together only on safe squares?
key-moves-share-only-safe-help = Otherwise they may share any square.
key-moves-twins = May two pieces pair up?
key-moves-twins-help = A pair moves half of a throw, and only another pair can cut it.
key-moves-throw-by-throw = Do you move each throw before you throw again?
key-moves-throw-by-throw-help = Otherwise you throw them all first, and play them in any order.
key-moves-enter-on-throw = Does a piece enter as far on as the throw shows?
key-moves-enter-on-throw-help = Otherwise it enters on the first square.
key-moves-last-step-with = Which other throws make the last step to the centre?
key-moves-last-step-with-help = Each of these counts as a 1 for that step.
key-moves-gatti = Is a pair a gatti?
key-moves-gatti-help = A gatti needs even throws, cuts single pieces too, and lets none of them pass.
key-moves-never-share = Must each of your pieces have a square to itself?
key-moves-never-share-help = They may then share only the centre.
key-moves-entry-tries = How many tries do you get to enter?
key-moves-entry-tries-help = This counts only while you have no piece on the board.
key-moves-earned-throws-add-up = Do earned throws add up?
key-moves-earned-throws-add-up-help = A throw that lets you throw again, and also cuts, then earns two.
key-moves-most-throws = Must you play as many throws as you can?
key-moves-most-throws-help = You may then not move so that a throw is wasted.
key-moves-stacks = Do pieces on one square travel together?
key-moves-stacks-help = Such pieces are called a stack.
key-moves-stack-spends = What does a stack need to move?
key-moves-stack-spends-help = This matters only if pieces travel together.
key-moves-stack-moves = How far does a stack move?
key-moves-stack-moves-help = This matters only if pieces travel together.
key-moves-barriers = What do two of your pieces on one square prevent?
key-moves-barriers-help = In Ludo they make a barrier.
key-moves-square-limit = How many pieces fit on one square?
key-moves-square-limit-help = This counts the pieces of all players together.
key-moves-entry-cuts = Does an entering piece cut?
key-moves-entry-cuts-help = The square on which it enters is usually safe.
answer-word = { $answer ->
        [until-cut-free] No
        [until-cut-wait] Yes, and pieces wait until then
        [until-cut-lap] Yes, and pieces go round again until then
        [limit-loses-throw] Only the last throw
        [limit-loses-hand] All the throws of the turn
        [other-tracks-turned] Each from their own side
        [other-tracks-mirrored] Mirrored from top to bottom
        [other-tracks-mirrored-sideways] Mirrored from left to right
        [other-tracks-same] All go the very same way
        [stacks-none] No
        [stacks-optional] They may
        [stacks-compulsory] They must
        [stack-spends-one] One throw
        [stack-spends-each] An equal throw for each piece
        [stack-moves-throw] As far as the throw
        [stack-moves-half] Half of an even throw
        [stack-moves-twice] Twice the throw
        [barriers-none] Nothing
        [barriers-no-landing] No rival may land there
        [barriers-no-passing] No rival may land there or pass
        [barriers-nobody-passes] Nobody may pass, not even you
        [entry-cuts-unsafe] Only if that square is not safe
        [entry-cuts-when-full] Also if it is safe but full
        [entry-cuts-always] Always
       *[other] ?
    }
form-group = { $section ->
        [common] The usual questions
        [script] House rules
        [board] More about the board
        [players] More about the players
        [dice] More about throwing
        [moves] More about moving
       *[other] The name, and the rest
    }
change-length = { $change ->
        [more] A game is longer: { $now } turns, where it took { $was }.
        [less] A game is shorter: { $now } turns, where it took { $was }.
        [same] A game is as long as before: { $now } turns.
       *[other] A game takes about { $now } turns, with no clear change.
    }
change-cuts = { $change ->
        [more] More pieces are cut: { $now } in a game, where it was { $was }.
        [less] Fewer pieces are cut: { $now } in a game, where it was { $was }.
        [same] As many pieces are cut as before: { $now } in a game.
       *[other] About { $now } pieces are cut in a game, with no clear change.
    }
change-starter = { $change ->
        [more] The starter gains, and wins { $now }% where it was { $was }%.
        [less] The starter loses by it, and wins { $now }% where it was { $was }%.
        [same] The starter wins as often as before.
       *[other] The games do not show whether the starter gains.
    }
change-skill = { $change ->
        [more] Skill counts for more: a good player beats a careless one in { $now }% of games, where it was { $was }%.
        [less] Skill counts for less: a good player beats a careless one in { $now }% of games, where it was { $was }%.
        [same] Skill counts for as much as before.
       *[other] The games do not show whether skill counts for more.
    }
kept-differences = { $count ->
        [0] These rules play as { $base } does.
       *[other] These rules differ from { $base } so:
    }
answer-yes = Yes
answer-no = No
answer-none = None
answer-usual = As usual
answer-no-limit = No limit
answer-own-hooks = Yes, a script.
answer-dice = { $count ->
        [1] One die
       *[other] { $count } dice
    } with the sides { $sides }
answer-track = { $count } squares, setting out { $way ->
        [clockwise] clockwise
        [anticlockwise] anticlockwise
       *[straight] straight
    }: { $runs }
form-see = See the question “{ $question }”
form-no-value = That cannot be read. Write it as the help shows.
form-this = this question
form-no-effect = This answer has no effect yet.
kept-rules = Your kept rules
kept-as = They are kept as { $name }. To play them:
origin-link = a link
