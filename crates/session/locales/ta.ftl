# Tamil. It is model-translated, and no Tamil speaker has checked it.
#
# காய் piece, கட்டம் square, மலை safe square, படி step, பாதை track, எண் throw, கை hand,
# முறை turn, வெட்டு cut, பழம் home, ஜோடி twins, வீட்டு விதி house rule.

## The language itself

language = தமிழ்
language-in-english = Tamil
list-and = { $others } மற்றும் { $last }
list-or = { $others } அல்லது { $last }
list-empty = எதுவும் இல்லை
error = பிழை:
note = குறிப்பு:

## Names

edge = { $edge ->
        [south] தெற்கு
        [east] கிழக்கு
        [north] வடக்கு
       *[west] மேற்கு
    }
you = நீங்கள்
the-machine = கணினி
seat = இருக்கை { $seat }
whose = { $name } அணியின்
your = உங்கள்
the-machines = கணினியின்
place = { $place ->
        [first] முதல்
        [second] இரண்டாம்
       *[third] மூன்றாம்
    } இடம்
the-centre = நடுக் கட்டம்
the-last-square = கடைசிக் கட்டம்
the-inner-ring = உள் சுற்று
the-last-stretch = கடைசிப் பகுதி
the-start = தொடக்கம்
a-throw = { $throw }
empty-hand = காலி

## Why the rules refuse something. Here $you is "yes" where the mover is spoken to

throw-unplayable = { $for_good ->
        [yes] வீணாகிறது
       *[no] இப்போது முடியாது
    }
refused-game-over = ஆட்டம் முடிந்துவிட்டது
refused-out-of-turn = இது { $whose } முறை
refused-already-begun = ஆட்டம் தொடங்கிவிட்டது; யார் தொடங்குவது என்பதை இனி மாற்ற முடியாது
refused-not-thrown = உருட்டி, நகர்த்தி, பிறகுதான் முடிக்கலாம்: முதலில் `roll`
refused-already-thrown = இந்த முறை ஏற்கெனவே உருட்டிவிட்டீர்கள்: கையிலுள்ளதை ஆடி, பிறகு `end`
refused-throw-first = மீண்டும் உருட்டும் வாய்ப்பு கிடைத்துள்ளது; அதுவே முதலில்: `roll`
refused-not-on-dice = இந்த ஆட்டத்தில் { $throw } விழாது
refused-too-few-throws = கடைசி எண்ணுக்கு மீண்டும் உருட்ட வேண்டும்: இந்த முறையின் எல்லா எண்களையும் உள்ளிடுங்கள்
refused-too-many-dice = இவற்றில் கடைசிக் கட்டைக்கு முன்பே உருட்டல் முடிந்துவிடுகிறது
refused-too-few-dice = { $count } கட்டைகள் சேர்ந்தே உருட்டப்படும்; ஒவ்வொன்றின் முகத்தையும் கொடுங்கள்
refused-one-at-a-time = ஒவ்வொரு எண்ணையும் ஆடிய பிறகே அடுத்தது: ஒவ்வொன்றாகக் கொடுங்கள்
refused-too-many-throws = { $throw } விழுந்தால் உருட்டுவது முடிகிறது; அதன் பின் வேறு எண் வராது
refused-must-move = நகர்த்த முடிந்தால் நகர்த்தியே ஆக வேண்டும்; `moves` வழிகளைக் காட்டும்
refused-out = இந்த இடம் ஆட்டத்திலிருந்து வெளியேறிவிட்டது
refused-wastes-throws = வேறொரு நகர்வில் அதிக எண்களை ஆட முடியும்
refused-empty-hand = உங்கள் கையில் எண் எதுவும் மீதமில்லை
refused-not-in-hand = உங்கள் கையில் { $throw } இல்லை; இருப்பவை: { $hand }
refused-no-piece = { $square } கட்டத்தில் உங்களுக்கு அப்படி ஒரு காய் இல்லை
refused-none-waiting = இறங்கக் காத்திருக்கும் காய் உங்களிடம் இல்லை
refused-already-home = அந்தக் காய் ஏற்கெனவே பழமாகிவிட்டது
refused-cannot-enter = காய் இறங்க { $throws } விழ வேண்டும்
refused-cannot-finish = { $goal } அடைந்த காய் பழமாக { $throws } விழ வேண்டும்
refused-not-all-in = எல்லாக் காய்களும் { $goal } அடையும் வரை எதுவும் பழமாகாது
refused-too-small-for-twins = ஜோடி பாதி எண்ணே நகரும்; அதனால் { $throw } அதற்குப் பயன்படாது
refused-odd-for-gatti = கட்டி இரட்டைப்படை எண்ணுக்கே நகரும்; அதனால் { $throw } அதற்குப் பயன்படாது
refused-gate-shut = { $throw } ஆட முடியாது: ஒரு காயை வெட்டும் வரை { $inside } திறக்காது
refused-overshoots = { $throw } ஆடினால் { $goal } தாண்டி { $by } படி அதிகம் போகும்
refused-before-start = { $throw } பாதையின் தொடக்கத்தைத் தாண்டிப் பின்னே போகும்
refused-blocked = { $throw } ஆட வழி இல்லை: { $square } கட்டத்தில் { $whose } காய் நிற்கிறது
refused-blocked-by-gatti = { $throw } ஆட வழி இல்லை: { $square } கட்டத்திலுள்ள { $whose } கட்டியை ஒற்றைக் காய் தாண்ட முடியாது
refused-castle = { $throw } ஆடினால் { $square }; அந்தக் கோட்டையில் { $whose } காய் இருக்கிறது
refused-in-a-stack = { $square } இல் உள்ள காய்கள் சேர்ந்தே நகரும்
refused-full = { $throw } போய்ச் சேரும் { $square } நிரம்பிவிட்டது
refused-barrier = { $square } இல் உள்ள { $whose } அரண் { $throw } ஐத் தடுக்கிறது
refused-crowded = { $throw } ஆடினால் சேரும் { $square } கட்டத்தில் சொந்தக் காய் உள்ளது; { $shared ->
        [others] அங்கே இரு காய்கள் நிற்கக் கூடாது
        [none] எங்கும் இரு காய்கள் சேர்ந்து நிற்கக் கூடாது
       *[safe] மலையில் மட்டுமே சேர்ந்து நிற்கலாம்
    }
refused-rival-twins = { $square } கட்டத்தில் எதிரியின் ஜோடி நிற்கும்போது அங்கே ஜோடி சேர முடியாது
refused-no-join-there = அந்தக் கட்டத்தில் ஜோடி சேர முடியாது; எங்கே என்று `rules` சொல்லும்
refused-not-offered = இப்போது எந்த வீட்டு விதியும் அந்த நகர்வைத் தரவில்லை; `moves` வழிகளைக் காட்டும்
refused-no-twins = இந்த விதிகளில் ஜோடி இல்லை
refused-no-pair = ஜோடி சேர { $square } கட்டத்தில் இரண்டு ஒற்றைக் காய்கள் வேண்டும்
refused-must-play-on = வீட்டு விதிப்படி தொடர்ந்து ஆட வேண்டும்; `moves` வழிகளைக் காட்டும்
refused-house-rule = வீட்டு விதி அந்த நகர்வைத் தடுக்கிறது

## What happens

throws = { $who } உருட்டியது: { $throws }.
throws-for = கூட்டாளிக்காக ({ $partner }) { $who } உருட்டியது: { $throws }.
throws-again = மீண்டும்:
opening-throws = பெரிய எண் போட்டவர் தொடங்குவார்: { $throws }. { $who } { $you ->
        [yes] தொடங்குகிறீர்கள்
       *[no] தொடங்குகிறார்
    }.
tries-again = மறு முயற்சி:
counts-as = { $throw }, அதன் மதிப்பு { $worth }
counts-twice = { $throws } (இரட்டை, அதனால் இருமுறை)
moves-nothing = { $throw }, எதுவும் நகராது
is-lost = { $throw }, அது வீணாகிறது
too-many-repeats = மறு உருட்டு தரும் எண் தொடர்ந்து { $limit } தடவை விழுந்ததால் { $all_lost ->
        [yes] எல்லாம் வீணாகின்றன
       *[no] உருட்டுவது நிற்கிறது
    }.
hand-voided = வீட்டு விதிப்படி இந்தக் கை செல்லாது.
hand-changed = வீட்டு விதிப்படி கை இப்போது: { $hand }.
goes = { $from } → { $to }
twins-go = ஜோடி { $from } → { $to }
carried-on = { $way }, அங்கிருந்து { $to } க்குத் தாவல்
go-together = { $count } காய்கள் { $way }
enters = { $square } கட்டத்தில் இறங்குகிறது
joins = { $square } கட்டத்தில் இரு காய்கள் ஜோடி சேர்கின்றன
home = பழம்
comes-home = பழமாகிறது
safe = மலை
cuts = { $count ->
        [one] { $whose } காயை வெட்டுகிறது
       *[other] { $whose } { $count } காய்களை வெட்டுகிறது
    }
earns-throw = மீண்டும் உருட்டலாம்
earns-turn = இன்னொரு முறை உண்டு
turn-given = வீட்டு விதிப்படி இன்னொரு முறை உண்டு
throw-given = வீட்டு விதிப்படி மீண்டும் உருட்டலாம்
put-out = { $who } ஆட்டத்திலிருந்து { $you ->
        [yes] வெளியேறுகிறீர்கள்
       *[no] வெளியேறுகிறார்
    }
bonus-given = { $steps } கட்டம் வெகுமதி
counted = { $whose } "{ $counter }" கணக்கு இப்போது { $count }
sent = வீட்டு விதிப்படி { $whose } காய் { $from } → { $to }
marked = { $whose } "{ $mark }" குறி { $on ->
        [yes] இடப்பட்டது
       *[no] நீக்கப்பட்டது
    }
gate-set = { $whose } வாசல் { $open ->
        [yes] திறக்கிறது
       *[no] மீண்டும் மூடுகிறது
    }
as-the-turn-ends = முறை முடியும்போது: { $deeds }.
lost = { $count ->
        [one] வீண்
       *[other] வீண் ×{ $count }
    }: { $why }
left-unplayed = ஆடாமல் விடப்பட்டது
earns-a-turn = { $who } இன்னொரு முறை ஆடலாம்.
comes = { $who } பெற்றது { $place }.
forfeits = ஆட்டத்திலிருந்து விலகல்: { $who }.{ $goes_on ->
        [yes] { " " }அந்தக் காய்கள் இனி தற்செயலாக நகரும்.
       *[no] { "" }
    }
resigns = ஆட்டத்திலிருந்து விலகல்: { $who }.{ $goes_on ->
        [yes] { " " }அந்தக் காய்கள் தொடக்கத்துக்குத் திரும்பும்; மற்றவர்கள் தொடர்ந்து ஆடுவர்.
       *[no] { "" }
    }
script-saw-beam = இந்த முறையில் வழிகள் மிக அதிகம்; நிரல் சிறந்த சிலவற்றையே பார்த்தது
wins = { $you ->
        [yes] { $who } வென்றீர்கள்!
       *[no] வெற்றி: { $who }!
    }
win-together = வெற்றி: { $who }!
drawn-frozen = ஆட்டம் சமநிலையில் முடிந்தது: இனி யாரும் நகர்த்த முடியாது.
drawn-no-cut = ஆட்டம் சமநிலையில் முடிந்தது: யாரும் வெட்ட முடியாததால் யாரும் உள்ளே போக முடியாது.
drawn-house-rule = வீட்டு விதிப்படி ஆட்டம் சமநிலையில் முடிந்தது.
drawn-forfeit = ஆட்டம் சமநிலையில் முடிந்தது: வென்றிருக்க வேண்டியவர் விலகிவிட்டார்.
unfinished = கணினிகளின் ஆட்டம் முன்னேறவில்லை; அதனால் நிறுத்தப்பட்டது.

## Hints and the tutor

basis = { $basis ->
        [exact] துல்லியமானது; இனி பிழையின்றி ஆடினால்
        [learned] கணினி தன்னோடு ஆடிக் கற்றது
        [rolled_out] இறுதிவரை ஆடிப் பார்த்தது
       *[estimated] சிறு தேடலின் மதிப்பீடு
    }
basis-with-error = { $basis }; { $error } புள்ளிகள் கூடலாம், குறையலாம்
basis-of-a-guess = { $basis }; இது ஊகம் மட்டுமே: இந்த விதிகளில் அதன் பிழை அளக்கப்படவில்லை
draws-count = { $is_half ->
        [yes] சமநிலை அரை வெற்றியாகக் கணக்கிடப்படும்.
       *[no] சமநிலை ஒரு வெற்றியின் சமப் பங்காகக் கணக்கிடப்படும்.
    }
reason-comes = { $place } கிடைக்கும்
reason-wins = வெற்றி
reason-loses = தோல்வி
reason-draws = சமநிலை
reason-risk = வெட்டுப்படும் ஆபத்து { $percent }%
reason-slight-risk = வெட்டுப்படும் ஆபத்து 1%-க்கும் குறைவு
reason-out-of-reach = எதிரிக்கு எட்டாது
reason-waits = காத்திருக்கிறது
reason-cuts = { $count } { $count ->
        [one] காயை
       *[other] காய்களை
    } வெட்டுகிறது
reason-enters = இறங்குகிறது
reason-joins = ஜோடி சேர்கிறது
reason-shelters = மலை ஏறுகிறது
reason-moves-on = முன்னேறுகிறது
hint-heading = வெற்றி வாய்ப்பு, இழப்பு, ஆடும் வழி
hint-best = சிறந்தது
hint-best-of = { $count } வழிகளில் சிறந்தவை இவை.
hint-beam = வழிகள் மிக அதிகம்; { $count } மட்டும் ஒப்பிடப்பட்டன.
hint-rolled-out = நெருக்கமான வழிகள் ஒவ்வொன்றும் { $games } முறை ஆடிப் பார்க்கப்பட்டன.
hint-takes = `hint` என்று எழுதுங்கள்; நெருக்கமான வழிகளை ஆடிப் பார்க்க `hint rollout`
why-cuts = சிறந்த வழி { $squares } கட்டத்தில் வெட்டுகிறது.
why-exposed = அதன் பின் ஆபத்தில்: { $pieces }.
why-exposed-first = சிறந்த வழியின் பின் ஆபத்தில்: { $pieces }.
why-open = { $square } ({ $percent }%), { $hands } விழுந்தால்
why-hands-of = { $whose } { $hands }
why-longer-hands = பல எண்கள்
why-second = இரண்டாம் வழி { $loss } புள்ளிகளை இழக்கிறது: { $reasons }.
why-too-close = இரண்டாம் வழி மிக நெருக்கம்; எது சிறந்தது என்று சொல்ல முடியாது.
why-misses-cut = { $squares } கட்டத்தில் வெட்டவில்லை
why-cuts-elsewhere = பதிலாக { $squares } கட்டத்தில் வெட்டுகிறது
why-throws-first = ஆனால் எதிராளிக்கு முன் இன்னொரு முறை உருட்டலாம்.
why-earns-less = மறு முறையோ உருட்டலோ கிடைக்கவில்லை
why-enters-fewer = குறைவான காய்களே இறங்குகின்றன
why-fewer-home = குறைவான காய்களே பழமாகின்றன
why-more-risk = ஆபத்தில் { $piece }
why-fewer-steps = { $steps } படி குறைவாக முன்னேறுகிறது
why-later = அடுத்த முறைகளுக்குக் காய்களின் இடம் அவ்வளவு நல்லதல்ல
hint-basis = ஒவ்வொரு வாய்ப்பும் { $basis }{ $is_won ->
        [yes] ; அது மீதமுள்ள சிறந்த இடத்துக்கானது
       *[no] { "" }
    }.
chance-before-throw = உருட்டும் முன் { $whose } வெற்றி வாய்ப்பு { $chance }: { $basis }. { $draws }
about-to-throw = உருட்டப் போவது { $who }; வெற்றி வாய்ப்பு { $chance }: { $basis }. { $draws }
solve-for-later = அடுத்த ஆட்டங்களில் துல்லியமான கணக்குக்கு இதை இயக்குங்கள்: { $command }
solve-for-exact = துல்லியமான கணக்குக்கு இதை இயக்குங்கள்: { $command }
throws-leave-nothing = விதிப்படி அந்த எண்களில் எதுவும் மிஞ்சவில்லை.
holds = { $who } கையில்: { $hand }.
ends-heading = இந்த முறை முடியக்கூடிய நிலைகள்: { $shown }
tutor = ஆசிரியர்:
tutor-on = ஆசிரியர் கவனிக்கிறார்: வெற்றி வாய்ப்பை இழக்கும்படி ஆடினால் எச்சரிப்பார்.
tutor-off = ஆசிரியர் இனி எச்சரிக்க மாட்டார்.
tutor-warns = இப்படி ஆடினால் வெற்றி வாய்ப்பு { $played }{ $basis ->
        [exact] { "" }
        [learned] { " " }(கற்ற மதிப்பு)
       *[estimated] { " " }(மதிப்பீடு)
    }. உருட்டியதும் `{ $better }` ஆடியிருந்தால் { $best }: { $reason }.
tutor-way-out = திரும்ப ஆட `retry`; இப்படியே வைக்க மீண்டும் `{ $onward }`.

## Replays and reviews

save-heading = { $rules }, { $seeded ->
        [yes] விதை { $seed }
       *[no] விதை இல்லை
    }: { $players }.
save-unfinished = ஆட்டம் முடியவில்லை: நிலை { $position }, இது { $whose } முறை.
rules-reloaded-here = இங்கே விதிகள் மீண்டும் ஏற்றப்பட்டன.
turn = முறை { $turn }
turn-from = முறை { $turn }, தொடங்கிய நிலை { $position }
review-heading = முறைவாரியாக { $whose } வெற்றி வாய்ப்பு ({ $basis ->
        [exact] துல்லியம்
        [learned] ~ குறியிட்டவை கற்ற மதிப்புகள்; பிழை { $error } புள்ளிகளுக்குள் உள்ள இழப்பு தவறல்ல
        [guessed] ~ குறியிட்டவை ஊகங்கள்
       *[estimated] ~ குறியிட்டவை மதிப்பீடுகள்
    })
review-in-short = மொத்தத்தில் தாயக்கட்டை { $luck } புள்ளிகளை { $is_lucky ->
        [yes] கூட்டியது
       *[no] குறைத்தது
    }; { $whose } ஆட்டத் தவறுகளால் இழந்தவை { $given_away }.
resigning-gave-away = { $whose } விலகலால் { $points } புள்ளிகள் போயின; அவையும் ஆட்டத்தின் கணக்கில் சேரும்.
chart-start = தொடக்கம்
costliest-turns = அதிகம் இழந்த முறைகள்
forfeited-in = முறை { $turn }-இல் விலகல்
resigned-in = முறை { $turn }-இல் தாமாக விலகல்
no-costly-turns = எதுவும் இல்லை
not-judged = மதிப்பிடப்படவில்லை
no-mistakes-on-a-guess = இந்த விதிகளில் வாய்ப்புகள் ஊகங்கள் மட்டுமே; அதனால் எந்த ஆட்டமும் தவறு என்று சொல்லப்படாது. விதிகளைக் கற்பித்துப் பிழையை அளக்க `train`.
mistake = முறை { $turn }, நிலை { $position }, கையில் { $hand }: ஆடியது { $played }; சிறந்தது { $better }
luck-or-skill = அதிர்ஷ்டமா, திறமையா?
column-start = தொடக்கம்
column-luck = அதிர்ஷ்டம்
column-skill = திறமை
column-reloads = விதி மாற்றம்
column-result = { $is_over ->
        [yes] முடிவு
       *[no] இப்போது
    }
column-gave-away = விட்டுக்கொடுத்தது
luck-and-skill = விழுந்த எண்கள் வாய்ப்பை மாற்றிய அளவு அதிர்ஷ்டம். எல்லோரும் ஆடிய விதம் அதை மாற்றிய அளவு திறமை.
luck-in-words = { $whose } வாய்ப்பு தொடக்கத்தில் 100-க்கு { $start }; { $is_over ->
        [yes] முடிவில்
       *[no] இப்போது
    } { $end }. தாயக்கட்டை { $luck } { $is_lucky ->
        [yes] கூட்டியது
       *[no] குறைத்தது
    }; எல்லோரின் நகர்வுகளும் { $skill } { $has_gained ->
        [yes] கூட்டின
       *[no] குறைத்தன
    }.
reloads-in-words = விதி மாற்றங்கள் { $points } { $has_gained ->
        [yes] கூட்டின
       *[no] குறைத்தன
    }.
a-point-is = ஒரு புள்ளி என்பது 100-இல் ஒரு வாய்ப்பு.
turn-gave-away = முறை { $turn }: 100-க்கு { $points } இழப்பு
throws-and-odds = விழுந்த எண்கள்; அடைப்புக்குள் எதிர்பார்த்த அளவு
dice-verdict = { $rare ->
        [yes] நேர்மையான உருட்டலில் இவற்றுள் சில அரிது.
       *[no] நேர்மையான உருட்டலில் இப்படி அடிக்கடி விழும்.
    }

## The board

side = { $whose } பக்கம்: { $notes }
waiting = வெளியே
all-on-the-board = எல்லாம் பலகையில்
has-cut = வெட்டியாயிற்று
is-out = வெளியேறினார்
must-cut = வெட்ட வேண்டும்
came = { $place }
sign-entry = இறங்கும் இடம்
sign-empty = காலி
sign-two = இரு காய்கள்
sign-twins = ஜோடி
sign-moved = இப்போது நகர்ந்தது
sign-left = புறப்பட்ட இடம்
sign-rewards = { $sign } { $what ->
        [throw] மறு உருட்டு
        [turn] இன்னொரு முறை
       *[either] மறு உருட்டு அல்லது இன்னொரு முறை
    } தரும்; { $safe_sign } மலையும் கூட

## The rules in words

rules-heading = { $name }; மூலம்: { $origin }
origin-default = உள்ளமைந்த இயல்பு விதிகள்
origin-bundled = உள்ளமைந்த { $name }
origin-changed = { $origin }, மாற்றங்கள் { $changes }
origin-own = இந்த ஆட்டத்தின் பதிவு
bundled-rules = உள்ளமைந்த ஆட்டங்கள் (--rules NAME)
bundled-house-rules = உள்ளமைந்த வீட்டு விதிகள் (--set script=NAME)
pieces = { $count } { $count ->
        [one] காய்
       *[other] காய்கள்
    }
aim-race = உங்கள் { $count ->
        [one] காயை
       *[other] { $count } காய்களையும்
    } பலகையைச் சுற்றி { $centre ->
        [yes] நடுக் கட்டத்துக்குக்
       *[no] பாதையின் முடிவுக்குக்
    } கொண்டு செல்லுங்கள்{ $needs_throw ->
        [yes] ; பிறகு { $throws } விழுந்தால் பழம்
       *[no] { "" }
    }.
aim-enter = { $first ->
        [yes] முதல் காய்
       *[no] காய்
    } இறங்க { $throws } விழ வேண்டும்.
aim-cut = எதிரியின் காய் இருக்கும் கட்டத்தில் நின்றால் அதை வெட்டித் திருப்பி அனுப்பலாம்.
track-signs = எண்கள் தெற்கு அணியின் படிகள்; [ ] என்பது மலை.
tracks-turned = இதையே நடுவைச் சுற்றித் திருப்பினால் மற்றவர்களின் பாதை.
tracks-same = எல்லோருக்கும் இதே பாதைதான்.
steps-of = இவை { $whose } படிகள்.
odds-heading = ஒவ்வொரு எண்ணும் விழும் வாய்ப்பு
odds-again = மீண்டும்
rule-unless = { " " }(நிரல் வேறுவிதமாகச் சொல்லாத வரை)
rule-seats = { $seats } இதே வரிசையில் { $grid } பலகையில் ஆடுகிறார்கள்; ஆளுக்கு { $pieces }. யார் வேண்டுமானாலும் தொடங்கலாம்.
rule-partners = எதிரெதிரே இருப்பவர்கள் கூட்டாளிகள்: ஒருவரையொருவர் வெட்டுவதோ தடுப்பதோ இல்லை; சேர்ந்தே வெல்கிறார்கள்.
rule-highest-starts = ஒவ்வொருவரும் ஒருமுறை உருட்டுவர்; பெரிய எண் போட்டவர் தொடங்குவார். சமமானவர்கள் மீண்டும் உருட்டுவர்.
rule-throw-for-partner = முடித்துவிட்ட கூட்டாளி தொடர்ந்து உருட்டுவார்; அந்த எண்களை மற்றவர் ஆடுவார்.
rule-one-throw = ஒரு தடவை உருட்டுவீர்கள்; அந்த எண்ணே உங்கள் கை{ { $unless } }.
rule-zero = 0 விழுந்தால் எதுவும் நகராது.
rule-doubles-twice = எல்லாக் கட்டைகளிலும் ஒரே எண் விழுந்தால், அவற்றை இருமுறை ஆடுவீர்கள்.
rule-doubles-again = இரட்டை
rule-named-faces = { $faces } என்ற முகங்கள் விழுந்தால் அது { $name }.
rule-dice-apart = ஒவ்வொன்றிலும் { $sides } என்ற பக்கங்கள் உள்ள { $count } கட்டைகளை உருட்டுவீர்கள். { $apart ->
        [yes] ஒவ்வொரு கட்டையும் தனி எண்; அவற்றை எந்த வரிசையிலும் ஆடலாம்
       *[no] அவற்றைக் கூட்டுவதே எண்
    }.
rule-namesake = { $name } என்ற எண் { $value } கட்டம் நகர்த்தும்; ஆனால் அதுவும் { $other } என்பதும் வேறு வேறு.
rule-backward = { $throws } காயைப் பின்னோக்கி நகர்த்தும்; ஆனால் பாதையை விட்டு வெளியே அல்ல.
rule-throw-by-throw = { $apart ->
        [yes] விழுந்த கட்டைகளை
       *[no] ஒவ்வொரு எண்ணையும்
    } ஆடிய பிறகே அடுத்து உருட்டலாம். { $throws } விழுந்தால், அதை ஆட முடியாவிட்டாலும் மீண்டும் உருட்டலாம்.
rule-whole-hand = { $throws } விழுந்தால் மீண்டும் உருட்டலாம். ஒரு முறையில் விழுந்த எண்கள் எல்லாம் உங்கள் கை; அவற்றைப் பிரிக்காமல், எந்த வரிசையிலும் ஆடலாம்.
rule-repeat-limit = மறு உருட்டு தரும் எண் தொடர்ந்து { $limit } தடவை விழுந்தால் உருட்டுவது நிற்கும்; { $all_lost ->
        [yes] அவை எல்லாம்
       *[no] கடைசி எண்
    } வீணாகும்.
rule-doubles-limit = இரட்டை தொடர்ந்து { $limit } தடவை விழுந்தால் உருட்டுவது நிற்கும்; { $all_lost ->
        [yes] அவை எல்லாம்
       *[no] கடைசி இரட்டை
    } வீணாகும்.
rule-lost-before-entry = பலகையில் உங்கள் காய் இல்லாதபோது, இறங்கும் எண்ணுக்கு முன் விழுந்தவை வீணாகும்.
rule-entry-tries = பலகையில் உங்கள் காய் எதுவும் இல்லாதபோது, உள்ளே நுழையும் எண்ணுக்கு { $tries } முயற்சிகள் உண்டு.
rule-start-steps = ஆட்டம் தொடங்கும்போது உங்கள் காய்கள் நிற்கும் படிகள்: { $steps }.
rule-start-steps-each = ஆட்டம் தொடங்கும்போது காய்கள் நிற்கும் படிகள். { $steps }.
rule-entry-step = { $on_throw ->
        [yes] விழுந்த எண்ணுக்குரிய படியில்
       *[no] முதல் படியில்
    }
rule-restart-on-board = வெட்டுப்பட்ட காய் முதல் படியிலிருந்து மீண்டும் தொடங்கும்.
rule-start-on-board = காய்கள் முதல் படியில் தொடங்கும்.
rule-enter = { $throws } விழுந்தால் மட்டுமே காய் { $step } இறங்கும்.
rule-enter-first = உங்கள் காய்கள் எல்லாம் காத்திருக்கும்போது { $first } விழுந்தால் ஒரு காய் { $step } இறங்கும்; மற்ற நேரங்களில் { $throws } விழ வேண்டும்.
rule-onward = அதன் பின் எந்த எண்ணுக்கும் காய் தன் பாதையில் { $goal } (படி { $step }) வரை நகரும்; அதைத் தாண்டக் கூடாது{ { $unless } }.
rule-jumps = சில கட்டங்களில் இறங்கும் காய் வேறொரு கட்டத்துக்குத் தாவி அங்கே இறங்கும்: { $jumps }.
rule-gate-wait = ஒரு காயை வெட்டும் வரை, உங்கள் காய் எதுவும் படி { $gate }{ $ring ->
        [yes] { " " }(வெளிச் சுற்றின் முடிவு)
       *[no] { "" }
    } தாண்டக் கூடாது.
rule-gate-lap = ஒரு காயை வெட்டும் வரை, படி { $gate } தாண்டும் உங்கள் காய் { $ring ->
        [yes] வெளிச் சுற்றையே
       *[no] படி { $step } முதல்
    } மீண்டும் சுற்றும்.
rule-compulsory = நகர்த்த முடிந்தால் நகர்த்தியே ஆக வேண்டும். ஆட முடியாத எண்கள் வீணாகும்.
rule-earned-add-up = கிடைக்கும் மறு உருட்டல்கள் கூடும்: ஓர் எண்ணும் அதன் நகர்வும் ஒவ்வொன்றைத் தந்தால் இரண்டு கிடைக்கும்.
rule-most-throws = முடிந்தவரை அதிக எண்களை ஆட வேண்டும். எதற்கும் பயன்படாதவை வீணாகும்.
rule-optional = விரும்பியபோது முறையை முடிக்கலாம்{ { $unless } }. ஆடாத எண்கள் வீணாகும்.
rule-cut = எதிரியின் காய் இருக்கும் கட்டத்தில் நின்றால் அது வெட்டுப்படும்: { $on_board ->
        [yes] முதல் படிக்குத் திரும்பும்
       *[no] வெளியேறி, மீண்டும் இறங்க வேண்டும்
    }.
rule-none-safe = மலை எதுவும் இல்லை.
rule-safe = மலையில் யாரையும் வெட்ட முடியாது: { $squares }.
rule-any-safe = மலைக்
rule-castles = { $squares } கட்டத்தில் எதிரி இருந்தால் நீங்கள் அங்கே நிற்க முடியாது.
rule-cut-earns-turn = வெட்டினால், அந்த முறை முடிந்ததும் இன்னொரு முறை ஆடலாம்.
rule-earned-throw = உடனே மீண்டும் உருட்டலாம்
rule-earned-throw-once = உடனே மீண்டும் உருட்டலாம்; அந்த எண்ணுக்கே மறு உருட்டு இருந்தால் கூடுதலாகக் கிடையாது
rule-earned-throw-joins = உடனே மீண்டும் உருட்டலாம்; விழுவது கையில் மீதமுள்ளதோடு சேரும்
rule-cut-earns-throw = வெட்டினால் { $earned }.
rule-throw-squares = { $squares } கட்டத்தில் நின்றால் { $earned }.
rule-turn-squares = { $squares } கட்டத்தில் நின்றால், அந்த முறை முடிந்ததும் இன்னொரு முறை ஆடலாம்.
rule-blocking = எதிரியின் காய் மலையில் இருந்தால் தவிர அதைத் தாண்டக் கூடாது.
rule-passing = எந்தக் காயையும் தாண்டலாம்{ $gatti ->
        [yes] ; ஆனால் மலையில் இல்லாத எதிரியின் கட்டியை ஒற்றைக் காய் தாண்டக் கூடாது
       *[no] { "" }
    }.
rule-never-share = உங்கள் இரு காய்கள் ஒரே கட்டத்தில் நிற்கக் கூடாது.
rule-share-goal = { $goal }{ $joins ->
        [yes] , { $squares }
       *[no] { "" }
    } தவிர வேறெங்கும் உங்கள் காய்கள் சேர்ந்து நிற்கக் கூடாது.
rule-share-safe = மலை, { $goal }{ $joins ->
        [yes] , { $squares }
       *[no] { "" }
    } ஆகியவற்றில் மட்டுமே உங்கள் காய்கள் சேர்ந்து நிற்கலாம்.
rule-share-any = உங்கள் காய்கள் எங்கும் சேர்ந்து நிற்கலாம்{ $cuts_all ->
        [yes] ; வெட்டினால் அங்குள்ள எல்லாம் வெட்டுப்படும்
       *[no] { "" }
    }.
rule-share-but = { $squares } தவிர மற்ற கட்டங்களில் உங்கள் காய்கள் சேர்ந்து நிற்கலாம்.
rule-stacks = ஒரே படியில் உள்ள உங்கள் இரண்டு அல்லது அதற்கு மேற்பட்ட காய்கள் ஓர் அடுக்கு; அவை { $kind ->
        [compulsory] சேர்ந்தே நகர வேண்டும்
       *[optional] சேர்ந்து நகரலாம்
    }. அடுக்கு { $spends ->
        [each] ஒவ்வொரு காய்க்கும் ஒன்றாக, சமமான எண்களைச்
       *[one] ஓர் எண்ணைச்
    } செலவிட்டு, { $moves ->
        [half] அந்த இரட்டைப்படை மதிப்பில் பாதி
        [twice] அந்த மதிப்பின் இருமடங்கு
       *[throw] அந்த மதிப்பளவு
    } நகரும்.
rule-entry-cuts = உள்ளே நுழையும் காய் { $kind ->
        [when-full] கட்டம் நிரம்பியிருந்தால், அது மலையானாலும், இடம் உண்டாக்க ஓர் எதிரிக் காயை வெட்டும்
       *[always] அந்தக் கட்டம் மலையானாலும் அங்குள்ள எதிரிக் காய்களை வெட்டும்
    }.
rule-barriers = ஒரே கட்டத்தில் ஒருவரின் இரண்டு அல்லது அதற்கு மேற்பட்ட காய்கள் நின்றால் அது அரண். { $kind ->
        [no-landing] அவற்றை வெட்ட முடியாது: அது மலையாக இல்லாவிட்டால் எதிரி அங்கே இறங்க முடியாது
        [no-passing] எதிரி அங்கே இறங்கவோ அதைத் தாண்டவோ முடியாது
       *[nobody-passes] எதிரி அங்கே இறங்க முடியாது; அவருடைய காய்கள் உட்பட எந்தக் காயும் அதைத் தாண்ட முடியாது
    }.
rule-square-limit = எல்லோருடைய காய்களையும் சேர்த்து, ஒரு கட்டத்தில் அதிகபட்சம் { $limit } தான் நிற்கலாம்; { $goal } இதற்கு விலக்கு.
rule-join-steps = படி { $steps }
rule-twins = { $squares } என்ற இடத்தில் உங்கள் இரு காய்கள் `join` மூலம் ஜோடி சேரலாம். { $gatti ->
        [yes] அந்த ஜோடி ஒரு கட்டி; இரட்டைப்படை எண்ணில் பாதி நகரும். கட்டி எந்தக் காயையும் வெட்டும்; அதைக் கட்டி மட்டுமே வெட்டும்
       *[no] ஜோடி எண்ணில் பாதி நகரும், அரைப் படி கணக்கில்லை. ஜோடி ஜோடியை மட்டுமே வெட்டும், ஜோடியால் மட்டுமே வெட்டுப்படும்
    }{ { $unless } }. { $goal } அடைந்தாலோ வெட்டுப்பட்டாலோ ஜோடி பிரியும்.
rule-last-step = படி { $step }-இல் இருந்து, { $throws } விழுந்தாலும் { $goal } அடையலாம்.
rule-home-at-once = { $goal } அடைந்த காய் பழம்.
rule-home-with = { $goal } அடைந்த காய் பழமாக { $throws } விழ வேண்டும்.
rule-home-together = எல்லாக் காய்களும் { $goal } அடைந்த பின், ஒவ்வொன்றும் பழமாக { $throws } விழ வேண்டும்.
rule-winner = { $one_piece ->
        [yes] தன் காயை
       *[no] எல்லாக் காய்களையும்
    } முதலில் பழமாக்கும் அணி வெல்லும்{ { $unless } }.
rule-play-on = மற்றவர்கள் அடுத்த இடங்களுக்காகத் தொடர்ந்து ஆடுவார்கள்.
rule-script = { $script } என்ற நிரல் முடிவு செய்பவை: { $decisions }.
rule-script-says = அது சொல்வது: { $comment }
hook-safe = எவை மலைகள்
hook-share = உங்கள் காய்கள் எந்தக் கட்டங்களில் சேர்ந்து நிற்கலாம்
hook-on-throw = ஓர் எண்ணின் மதிப்பு
hook-hand = கை என்ன ஆகிறது
hook-destination = நகர்வு எங்கே முடிகிறது
hook-victims = எந்தக் காய்கள் வெட்டுப்படும்
hook-more-moves = வேறு என்ன நகர்வுகள் உண்டு
hook-allow = ஒரு நகர்வு செல்லுமா
hook-after = நகர்வுக்குப் பின் நடப்பது
hook-allow-end = முறையை முடிக்கலாமா
hook-after-turn = முறைக்குப் பின் நடப்பது
hook-winner = வென்றது யார்

## Waits

waiting-thinking = யோசிக்கிறது
waiting-odds = வாய்ப்புகளைக் கணக்கிடுகிறது
waiting-moves = நகர்வுகளைப் பட்டியலிடுகிறது
waiting-first-pass = தீர்க்கிறது, முதல் சுற்று
waiting-iteration = தீர்க்கிறது, சுற்று { $iteration }: பிழை { $change }
waiting-solving = தீர்க்கிறது
waiting-layer = அடுக்கு { $number } / { $of }
waiting-checking = நிலைகளைச் சரிபார்க்கிறது
waiting-positions = நிலைகளை ஆராய்கிறது
waiting-games = ஆடிப் பார்க்கிறது
waiting-left = { $doing }; இன்னும் சுமார் { $minutes } நிமிடம்
waiting-tuning = சீரமைக்கிறது
waiting-fitting = பொருத்துகிறது
waiting-trying = புதிய மாதிரியைச் சோதிக்கிறது
waiting-measuring = அதன் பிழையை அளக்கிறது
waiting-learning = கற்கிறது
waiting-learning-with-strength = கற்கிறது; veteran எதிராக வெற்றி { $wins }
waiting-way-out = ; நிறுத்த Ctrl-C
table-rebuilding = சேமித்த அட்டவணை பழையது அல்லது சேதமடைந்தது; மீண்டும் உருவாக்கப்படுகிறது
table-unused = சேமித்த அட்டவணை பழையது அல்லது சேதமடைந்தது; `thayam solve` அதை மீண்டும் உருவாக்கும்
table-lacking = அட்டவணை இல்லாமல் தொடர்கிறது: { $cause }
model-unused = சேமித்த மாதிரி சிதைந்தது அல்லது வேறு பதிப்பினுடையது; அது பயன்படாது. அதை அழியுங்கள், அல்லது மாற்ற `train`: { $file }
not-learned = கணினி { $has_begun ->
        [yes] இந்த விதிகளை இப்போதுதான் கற்கத் தொடங்கியுள்ளது; இன்னும் அனுபவக் கணக்கால் ஆடுகிறது
       *[no] இந்த விதிகளைக் கற்கவில்லை; அனுபவக் கணக்கால் ஆடுகிறது
    }. சுமார் இரண்டு நிமிடங்களில் கற்பிக்க: { $command }
word-train = கற்பி
help-train = இந்த விதிகளைக் கணினிக்குக் கற்பிக்க; சுமார் இரண்டு நிமிடங்கள்
training-begins = விதிகள் கற்கப்படுகின்றன. நிறுத்த Ctrl-C; கற்றவை அழியாது.
training-strength = { $games } ஆட்டங்கள்: veteran எதிராக வெற்றி { $wins }; சமப் பங்கு { $even }
training-elsewhere = இந்த விதிகள் ஏற்கெனவே வேறோர் இடத்தில் கற்கப்படுகின்றன
training-elsewhere-help = அது முடியும்வரை காத்திருங்கள், அல்லது அதை நிறுத்துங்கள்; மீண்டும் கற்பித்தால் அங்கிருந்து தொடரும்
training-done = கணினி { $name } ஆட்டத்தை { $games } ஆட்டங்களில் கற்றது. { $is_whole ->
        [yes] மீண்டும் கற்பித்தால் இங்கிருந்து தொடரும்.
       *[no] பாதியில் நிறுத்தப்பட்டது; மீண்டும் கற்பித்தால் இங்கிருந்து தொடரும்.
    }
training-trial = { $had_model ->
        [yes] இதுவரை ஆடிய மாதிரிக்கு
       *[no] அனுபவக் கணக்குக்கு
    } எதிரான { $games } ஆட்டங்களில் புதிய மாதிரியின் வெற்றி { $wins } (95% இடைவெளி { $low } முதல் { $high } வரை); சமப் பங்கு { $even }.
training-verdict = { $plays ->
        [yes] அது வலுக் குறைந்ததல்ல என்பது உறுதியானதால் இனி அதுவே ஆடும்.
       *[no] அது வலுக் குறைந்ததல்ல என்பது இன்னும் உறுதியாகவில்லை; அதனால் கணினி முன்போலவே ஆடும்.
    }
training-error = அதன் வாய்ப்புகளின் அளந்த பிழை சுமார் { $error } புள்ளிகள்.
training-kept = { $plays ->
        [yes] அட்டவணை இல்லாதபோது `expert`, `hint`, `review`, `grade`, `study` இனி இந்த மாதிரியைப் பயன்படுத்தும்:
       *[no] அது சேமிக்கப்பட்ட இடம்:
    }

## Commands. Each `word-` is typed: one word in lower case, and no two alike

word-roll = உருட்டு
help-roll = உருட்டுங்கள், அல்லது நிஜச் சோழியில் விழுந்த எண்களை உள்ளிடுங்கள். சுருக்கம்: r அல்லது Enter
word-move = நகர்த்து
help-move = எண்ணை ஆடுங்கள். பல காய்கள் நகர முடிந்தால் கட்டத்தையும் சொல்லுங்கள்; `home` வெளியே உள்ள காய், `@12` படி 12-இல் உள்ள காய். சுருக்கம்: 4
word-join = சேர்
help-join = இரு காய்களை ஜோடி சேருங்கள்; எங்கே என்று சொல்ல `join b2`. ஜோடியை நகர்த்த `move twin c5 4`
word-end = முடி
help-end = உங்கள் முறையை முடியுங்கள். சுருக்கம்: e; எதுவும் நகராதபோது Enter
word-go = போ
help-go = யாரும் உருட்டும் முன், கணினியைத் தொடங்க விடுங்கள்
word-resign = விலகு
help-resign = ஆட்டத்திலிருந்து விலகுங்கள்
word-forfeit = விலக்கு
help-forfeit = தொடர முடியாத கணினியை ஆட்டத்திலிருந்து விலக்குங்கள்
word-seat = இருக்கை
help-seat = ஓர் இருக்கையை உங்களுக்கோ ஓர் எதிராளிக்கோ ஒரு நிரலுக்கோ கொடுங்கள்
word-undo = திருப்பு
help-undo = கடைசியாகச் செய்ததைத் திரும்பப் பெறுங்கள்; கணினி ஆடிய பிறகும் முடியும். விழும் எண்கள் மாறாது
word-retry = மீண்டும்
help-retry = உருட்டிய பின் செய்த எல்லா நகர்வுகளையும் திரும்பப் பெறுங்கள்
word-board = பலகை
help-board = பலகையைக் காட்டும்
word-track = பாதை
help-track = காய்கள் போகும் பாதையைக் காட்டும்
word-moves = வழிகள்
help-moves = கையிலுள்ள எண்களை ஆடும் வழிகளைக் காட்டும்
word-position = நிலை
help-position = ஆட்ட நிலையை எழுத்தில் காட்டும்
word-rules = விதிகள்
help-rules = விதிகளை விளக்கும்
word-hint = யோசனை
help-hint = ஆடும் வழிகளைச் சிறந்தது முதல் வரிசைப்படுத்தும்
word-tutor = ஆசிரியர்
help-tutor = வெற்றி வாய்ப்பை இழக்கும்படி ஆடினால் `end` செய்யும் முன் எச்சரிக்கும்
word-review = அலசு
help-review = அதிர்ஷ்டமா, திறமையா? இதுவரை ஆடியதை அலசும்
word-save = சேமி
help-save = ஆட்டத்தைச் சேமிக்கும்; இருக்கும் கோப்பின் மேல் எழுத `save! FILE`
word-load = திற
help-load = சேமித்த ஆட்டத்தைத் திறக்கும்
word-new = புதிது
help-new = புதிய ஆட்டத்தைத் தொடங்கும்
word-reload = புதுப்பி
help-reload = விதிகளையும் எதிரிகளின் நிரல்களையும் மீண்டும் படிக்கும்
word-eval = கணக்கிடு
help-eval = `turn`, `position` மீது rhai நிரலை இயக்கும்
word-help = உதவி
help-help = இந்தப் பட்டியலைக் காட்டும்
word-quit = வெளியேறு
help-quit = வெளியேறும். Ctrl-D அழுத்தினாலும் போதும்

## The greeting, and what to type next

greeting = { $name }. விதிகள்: { $origin }. { $seeded ->
        [yes] விதை { $seed }.
       *[no] இதன் உருட்டல்கள் எந்த விதையையும் பின்பற்றுவதில்லை.
    }
greeting-how = { $aim } ஒவ்வொரு முறையும் { $earns_throws ->
        [yes] மறு உருட்டு கிடைக்கும் வரை { "" }
       *[no] { "" }
    }`roll` (உருட்டு), `move` (நகர்த்து), பிறகு `end` (முடி). `track` பாதையைக் காட்டும், `rules` விதிகளை விளக்கும், `help` கட்டளைகளைப் பட்டியலிடும். வேறு ஆட்டத்துக்கு `menu`.
help-heading = ஒரு முறை என்பது உருட்டுதல், நகர்த்துதல், முடித்தல்; இடையில் மறு உருட்டு கிடைத்தால் மீண்டும் உருட்டுங்கள். தமிழ்ச் சொற்களையும் உள்ளிடலாம்; Tab சொல்லை நிறைவு செய்யும்.
hand-of = { $whose } கையில்:
steps-of-track = இவை { $whose } பாதையின் படிகள்.
guide-roll = { $whose } முறை: உருட்ட `roll` அல்லது Enter.{ $may_go ->
        [yes] { " " }கணினி தொடங்க `go`.
       *[no] { "" }
    }
guide-earned-throw = மறு உருட்டோடு { $whose } முறை தொடர்கிறது: `roll` அல்லது Enter.
guide-roll-again = மீண்டும் உருட்டலாம்: `roll` அல்லது Enter.
guide-move-or-roll = { $labelled ->
        [yes] ஓர் எழுத்தைத் தேர்ந்தெடுங்கள்
       *[no] நகர்த்துங்கள்
    }, அல்லது இந்த எண்ணை விட்டுவிட்டு `roll`. யோசனைக்கு `hint`.
guide-hand-spent = கையில் எதுவும் மீதமில்லை: `end` அல்லது Enter.
guide-stuck = எதுவும் நகர முடியாது: `end` அல்லது Enter.
guide-move-or-end = { $labelled ->
        [yes] ஓர் எழுத்தைத் தேர்ந்தெடுங்கள்
       *[no] நகர்த்துங்கள்
    }, அல்லது முறையை முடிக்க `end`. யோசனைக்கு `hint`.
guide-must-move = { $labelled ->
        [yes] ஓர் எழுத்தைத் தேர்ந்தெடுங்கள்
       *[no] நகர்த்துங்கள்
    }; ஆடியே ஆக வேண்டும். யோசனைக்கு `hint`.
guide-play-on = தொடர்ந்து ஆட `{ $verb }`.
guide-over = அதிர்ஷ்டமா திறமையா என்று அறிய `review`. புதிய ஆட்டத்துக்கு `new`.

## Lines that cannot be obeyed

line-too-long = அந்த வரி 16 KB வரம்பைவிட நீளமானது
line-not-text = அந்த வரி UTF-8 எழுத்து அல்ல
no-command = { $word } என்ற கட்டளை இல்லை; `help` பட்டியலைக் காட்டும்
no-command-but = { $word } என்ற கட்டளை இல்லை; `{ $meant }` என்பதா?
takes-nothing = `{ $verb }` பின்னால் எதுவும் வராது; அதனால் { $rest } புரியவில்லை
on-or-off = `{ $verb } on` அல்லது `{ $verb } off` என்று உள்ளிடுங்கள்
switch-on = வேண்டும்
switch-off = வேண்டாம்
board-or-track = காய்களைப் பார்க்க `board`, பாதையைப் பார்க்க `track`
not-a-seat = { $word } என்ற இருக்கை இல்லை; 1 முதல் { $seats } வரை உண்டு
not-a-throw = { $word } இந்த ஆட்டத்தில் விழாது; விழக்கூடியவை { $throws }
not-a-throw-but = { $word } இந்த ஆட்டத்தில் விழாது; `{ $meant }` என்பதா?
not-a-step = { $word } என்ற படி இல்லை; @0 முதல் @{ $last } வரை உண்டு
step-is-elsewhere = உங்கள் பாதையின் படி { $step } என்பது { $square }; { $word } அல்ல
off-the-board = { $word } பலகையில் இல்லை
square-then-throw = காய் நிற்கும் கட்டத்தையும் பிறகு எண்ணையும் சொல்லுங்கள்: `move c1 4`
nothing-moved = எதுவும் நகரவில்லை: { $reason }
say-which = எது என்று சொல்லுங்கள்: { $moves }
no-pair-to-join = ஜோடி சேரும் கட்டம் எதிலும் உங்களுக்கு இரு ஒற்றைக் காய்கள் இல்லை
only-an-offer = அடுக்கின் நகர்விலோ வீட்டு விதி தரும் நகர்விலோ மட்டுமே { $throw } ஆட முடியும்; `moves` அவற்றைக் காட்டும்
no-twins-for = { $throw } ஆடக்கூடிய ஜோடி உங்களிடம் இல்லை
no-piece-there = அங்கே உங்கள் காய் இல்லை; போகும் இடத்தை அல்ல, எண்ணைச் சொல்லுங்கள்: `move 4`
no-such-move = அப்படி ஒரு நகர்வு இல்லை; `moves` வழிகளைக் காட்டும்
roll-first = நகர்த்த இன்னும் எண் இல்லை: முதலில் `roll`
game-is-over = ஆட்டம் முடிந்துவிட்டது: அலச `review`, பின்னே போக `undo`, புதிதாக ஆட `new`, வெளியேற `quit`
machines-turn = இது { $whose } முறை: மீண்டும் முயல `go`; தற்செயலாக நகர்த்த `end`
forfeit-is-for-machines = `forfeit` தொடர முடியாத கணினிக்கு மட்டுமே; புதிய ஆட்டத்துக்கு `new`
no-machine = இந்த ஆட்டத்தில் கணினி இல்லை; தொடங்குபவரை --first தேர்ந்தெடுக்கும்
nothing-to-undo = திரும்பப் பெற எதுவும் இல்லை
turn-not-begun = இந்த முறை இன்னும் தொடங்கவில்லை; முந்தைய முறைக்குப் போக `undo`
nothing-to-review = அலச இன்னும் எதுவும் இல்லை: முதலில் `roll`
eval-what = ஒரு கோவையைக் கொடுங்கள்: `eval turn.moves` அல்லது `eval position.win_chance`

## Taking back, and stops

undone-move = { $move_made } திரும்பப் பெறப்பட்டது.
undone-choice = அந்தத் தேர்வு திரும்பப் பெறப்பட்டது.
undone-roll = உருட்டியது திரும்பப் பெறப்பட்டது.{ $comes_again ->
        [yes] { " " }அதே எண்களே மீண்டும் விழும்.
       *[no] { "" }
    }
undone-end = `end` செய்ததும் அதன் பின் நடந்தவையும் திரும்பப் பெறப்பட்டன.
undone-forfeit = விலகல் திரும்பப் பெறப்பட்டது.
undone-resignation = நீங்கள் விலகியது திரும்பப் பெறப்பட்டது.
undone-go = `go` திரும்பப் பெறப்பட்டது.
retried = உருட்டியவுடன் இருந்த நிலைக்குத் திரும்பியாயிற்று.
interrupted = நிறுத்தப்பட்டது. ஆட்டம் அப்படியே உள்ளது.
game-unchanged = ஆட்டம் அப்படியே உள்ளது.
machine-interrupted = நிறுத்தப்பட்டது. ஆட்டம் பத்திரமாக உள்ளது: தொடர `go`; இந்த முறையைத் தற்செயலாக ஆட `end`.
machine-failed = ஆட்டம் பத்திரமாக உள்ளது. நிரலைத் திருத்தி `reload`; மீண்டும் முயல `go`; தற்செயலாக ஆட `end`; கணினியை விலக்க `forfeit`; பின்னே போக `undo`.

## Files

name-the-file = கோப்பின் பெயரைச் சொல்லுங்கள்: `{ $verb } game.toml`
not-a-seed = { $word } ஒரு விதை எண் அல்ல; `new` அல்லது `new 42` என்று உள்ளிடுங்கள்
file-exists = { $file } ஏற்கெனவே உள்ளது: வேறு பெயர் கொடுங்கள், அல்லது அதன் மேல் எழுத `save! { $typed }`
saved = { $file } கோப்பில் சேமிக்கப்பட்டது{ $replaced ->
        [yes] ; பழையது நீக்கப்பட்டது
       *[no] { "" }
    }.
loaded = { $file } திறக்கப்பட்டது.
saved-for-later = ஆட்டம் சேமிக்கப்பட்டது. அடுத்த தடவை இங்கிருந்தே தொடரலாம்.
kept-in = ஆட்டம் வைக்கப்பட்டுள்ள இடம்: { $file }
earlier-game-kept = முந்தைய ஆட்டம்{ $whole ->
        [yes] { "" }
       *[no] , சேமிக்க முடிந்த வரை,
    } வைக்கப்பட்டுள்ளது. அதற்குத் திரும்ப:
autosave-failing = ஆட்டம் தானாகச் சேமிக்கப்படவில்லை: { $cause }; வேறிடத்தில் சேமிக்க `save FILE`
would-be-lost = இந்த ஆட்டத்தைத் தானாகச் சேமிக்க முடியவில்லை; அது தொலைந்துவிடும்: வேறிடத்தில் சேமிக்க `save FILE`; வேண்டாம் என்றால் இதே கட்டளையை மீண்டும் கொடுங்கள்
table-lost = அட்டவணையோடு ஆடிய இந்த ஆட்டம் அது இல்லாமல் தொடர்கிறது; கணினி வேறுவிதமாக ஆடலாம். பார்க்க: `thayam solve`
unfinished-game = முடியாத { $rules } ஆட்டம் ஒன்று உள்ளது: { $players }; ஆடிய முறைகள் { $count }.
keeps-own-rules = அது தன் விதிகளோடே தொடரும்; இப்போதைய விதிகள் ({ $origin }) வேறு.
resume = { $by_default ->
        [yes] அதைத் தொடரலாமா? [Y/n]
       *[no] இதற்குப் பதில் அதைத் தொடரலாமா? [y/N]
    }
yes = ஆம்
no = இல்லை
neither-yes-nor-no = { $word } புரியவில்லை; ஆம் (y) அல்லது இல்லை (n) என்று சொல்லுங்கள்.
reload-failed = எதுவும் புதுப்பிக்கப்படவில்லை: பழைய விதிகளும் நிரல்களும் தொடர்கின்றன.
reload-unchanged = மீண்டும் படிக்கப்பட்டது. எதுவும் மாறவில்லை.
seat-vacant = இருக்கை { $seat }-இல் { $name } என்ற வெளி நிரல் ஆடியது; சேமித்த கோப்பு எந்த நிரலையும் தொடங்காது. இப்போது யார் ஆட வேண்டும்? ஓர் எதிராளியின் பெயரை எழுதுங்கள்; { $usual } ஆட `seat`. அதுவரை அதை நீங்களே ஆடலாம்.
seat-given = இருக்கை { $seat }: இனி { $name }.
seat-takes = இந்த ஆட்டத்தின் ஓர் இருக்கையையும் அதில் ஆடுபவரையும் எழுதுங்கள்: `seat 2 greedy`
reload-entrant = { $name } புதுப்பிக்கப்பட்டது.
reload-rules = விதிகள் ({ $origin }) புதுப்பிக்கப்பட்டன. ஆட்டம் அவற்றின்படி தொடர்கிறது.
reload-unfit = விதிகள் ({ $origin }) சரியாக உள்ளன; ஆனால் இந்த ஆட்டம் அவற்றின்படி தொடர முடியாது: { $cause }.
reload-own-rules = சேமித்தபோது இருந்த சொந்த விதிகள் அதற்கு உண்டு
reload-keeps = அது பழைய விதிகளோடே தொடரும். புதிய விதிகளில் ஆட `new`.

## Choices

guide-forced = ஆட ஒரே வழிதான் உள்ளது: Enter அழுத்துங்கள்.
no-such-label = இப்போது `{ $label }` என்ற தேர்வு எதுவும் இல்லை
no-such-choice = பட்டியலில் { $words } என்ற தேர்வு இல்லை; ஒவ்வொரு எண்ணையும் `move` மூலம் ஆடலாம்
word-auto = தானாக
help-auto = தானாக உருட்டும்; தேர்வு இல்லாத முறைகளைத் தானாக ஆடும்
auto-is = { $on ->
        [yes] உங்கள் அடுத்த செயலுக்குப் பின், தேர்வு இருக்கும்போது மட்டுமே கேட்கப்படும்.
       *[no] ஒவ்வொரு உருட்டலுக்கும் நகர்வுக்கும் முன் கேட்கப்படும்.
    }
auto-starts = இனி தேர்வு இருக்கும்போது மட்டுமே உங்களிடம் கேட்கப்படும்.

## The board view

greeting-short = { $aim } ஆட்டத்தைத் தேர்ந்தெடுக்க `menu`, கற்க `learn`, உதவிக்கு `help`.
status-turn = { $whose } முறை
status-over = ஆட்டம் முடிந்தது
choice-cuts = வெட்டு
choice-ways = { $count } வழிகள்
guide-which-piece = முதலில் காயின் எழுத்து, பிறகு அது போகும் இடம். உதவிக்கு `hint`.
guide-where-to = போகும் இடத்தின் எழுத்தைத் தேர்ந்தெடுங்கள். வேறு காய்க்கு Enter.
hint-ways = வெற்றி வாய்ப்பு; சிறந்தது முதலில்
hint-drawn = முதல் வழி பலகையில்: { $reason }.
more-choices = … `moves`: மொத்தம் { $count }
guide-watching = விரைந்து செல்ல Enter. வேகத்தை மாற்ற `pace`.
guide-page = { $more ->
        [yes] மேலும் பார்க்க Enter; ஆட்டத்துக்குத் திரும்ப `back`.
       *[no] ஆட்டத்துக்குத் திரும்ப Enter.
    }
window-too-small = பலகைக்கு { { $columns } }×{ { $rows } } அளவுச் சாளரம் வேண்டும். அல்லது `view plain`.
track-signs-on-board = பலகையில் தெற்கு அணியின் பாதை. குறுக்குக் கோடிட்டவை மலைகள்.
sign-reward = மறு உருட்டு அல்லது இன்னொரு முறை தரும்
sign-jump-plain = காயைத் தாவச் செய்யும்
sign-jump = காயைத் தாவச் செய்யும்: { $jumps }
sign-label = அந்தத் தேர்வு முடியும் இடம், அல்லது அதன் காய்
sign-crowded = மேலும் காய்கள்; மேலே பட்டியல்
choose-from = { $verb } இப்போது { $now }; மாற்ற { $commands }
pace-is = கணினியின் ஒவ்வொரு நகர்வும் { $seconds } நொடி காட்டப்படும்.
language-is = இனி ஆட்டம் தமிழில்.
word-pace = வேகம்
help-pace = கணினியின் நகர்வுகளைக் காட்டும் வேகம்: slow, normal, fast, off, அல்லது நொடிகள்
word-view = காட்சி
help-view = `view board` பலகையை நிலையாக வைக்கும்; `view plain` வரிவரியாகக் காட்டும்; `view reader` திரை வாசிப்பானுக்கு
word-lang = மொழி
help-lang = மொழியைத் தேர்ந்தெடுங்கள்
word-back = பின்
help-back = பக்கம், பட்டி, புதிர் அல்லது பாடத்திலிருந்து ஆட்டத்துக்குத் திரும்பும்

## For a screen reader

spoken-arrow = -இலிருந்து{ " " }
spoken-players = ஆடுபவர்கள்: { $players }.
spoken-side = { $whose } பக்கம்: { $pieces }.
spoken-stack = { $square } கட்டத்தில் { $pieces }, படி { $step }{ $safe ->
        [yes] , மலை
       *[no] { "" }
    }
spoken-twins = { $count } ஜோடி
spoken-step = படி { $step }: { $square }{ $safe ->
        [yes] , மலை
       *[no] { "" }
    }
spoken-chart = தொடக்கத்தில் { $start }; குறைந்தது { $lowest }, அதிகம் { $highest }; இறுதியில் { $end }.

## The menu

word-menu = பட்டி
help-menu = ஆட்டம், எதிரிகள், பெயர்கள், அமைப்புகளைத் தேர்ந்தெடுங்கள்
menu-heading = பட்டி
menu-guide = மாற்ற ஓர் எண். { $changed ->
        [yes] தொடங்க Enter; வேண்டாம் என்றால் `back`.
       *[no] திரும்ப Enter அல்லது `back`.
    }
menu-game = ஆட்டம்: { $name }
menu-players = ஆடுபவர்கள்: { $players }{ $partners ->
        [yes] { " " }(கூட்டாளிகளாக)
       *[no] { "" }
    }
menu-language = மொழி: { $name }
menu-pace = கணினியின் வேகம்: { $pace }
menu-auto = தேர்வில்லாத முறைகள்: { $on ->
        [yes] தானாக
       *[no] Enter அழுத்தினால்
    }
menu-view = காட்சி: { $view }
menu-which-game = எந்த ஆட்டம்?
menu-which-language = எந்த மொழி?
menu-which-pace = கணினி எவ்வளவு வேகமாக ஆட வேண்டும்?
menu-which-view = எந்தக் காட்சி?
menu-how-many = கணினியையும் சேர்த்து எத்தனை பேர்: 2, 3 அல்லது 4?
menu-who = { $edge } இருக்கையில் யார்?
menu-person = ஒரு நபர்
menu-level = { $level ->
        [easy] எளிது: சிலவற்றைக் கவனிக்காது
        [medium] நடுத்தரம்: பழகிய ஆட்டக்காரர்
       *[hard] கடினம்: கணினியின் முழுத் திறன்
    }
menu-name = அவர் பெயர் என்ன?
menu-partners = எதிரெதிரே இருப்பவர்கள் கூட்டாளிகளா?
menu-number = ஓர் எண்ணை உள்ளிடுங்கள். மாற்ற வேண்டாம் என்றால் Enter.
menu-number-or-rules = ஓர் எண் அல்லது விதிக் கோப்பின் பெயர். மாற்ற வேண்டாம் என்றால் Enter.
menu-number-or-script = ஓர் எண், எதிரியின் பெயர் அல்லது கோப்பு. Enter அழுத்தினால் { $now }.
menu-keep = Enter அழுத்தினால் { $now }.
menu-no-name = பெயர் வேண்டாம் என்றால் Enter.
menu-no-item = { $word } இவற்றில் எதுவும் இல்லை.
menu-no-player = { $word } இவற்றில் இல்லை; அந்தப் பெயரில் எதிராளியோ கோப்போ இல்லை. மனிதர் என்றால் 1; பெயர் அடுத்துக் கேட்கப்படும்.
menu-name-taken = { $word } என்ற பெயரில் இன்னொருவர் இருக்கிறார்.
pace-name = { $pace ->
        [slow] மெதுவாக
        [normal] இயல்பாக
        [fast] வேகமாக
        [off] நிற்காமல்
       *[seconds] { $pace } நொடி
    }
view-name = { $view ->
        [board] பலகை நிலையாக
        [plain] வரிவரியாக
       *[reader] திரை வாசிப்பானுக்கு
    }
not-remembered = இந்தத் தேர்வு நினைவில் வைக்கப்படவில்லை: { $cause }
remembered-game-fails = கடைசியாகத் தேர்ந்தெடுத்த ஆட்டத்தை அமைக்க முடியவில்லை: { $cause }; வேறொன்றுக்கு `menu`
local-rules-come-first = இந்தக் கோப்புறையில் அடுத்த தடவை இந்த ஆட்டம் அல்ல, இங்குள்ள rules.toml தொடங்கும்

## Past games

word-games = ஆட்டங்கள்
help-games = பழைய ஆட்டங்களையும் கணக்கையும் காட்டும்; ஒன்றைத் திறக்க `games 3`
no-games = பழைய ஆட்டம் எதுவும் இல்லை. முனையத்தில் ஆடும் ஒவ்வொன்றும் முதல் உருட்டலிலிருந்தே சேமிக்கப்படும்.
no-such-game = { $word } என்ற எண்ணில் பழைய ஆட்டம் இல்லை; `games` பட்டியலைக் காட்டும்
game-in-use = அந்த ஆட்டம் வேறொரு முனையத்திலோ உலாவியிலோ நடக்கிறது; முதலில் அங்கே அதை முடியுங்கள்
tally-heading = வெற்றி தோல்விக் கணக்கு
tally = { $person }, எதிரி { $opponent }: வெற்றி { $won }, தோல்வி { $lost }{ $drawn ->
        [0] { "" }
       *[other] , சமநிலை { $drawn }
    }
games-heading = பழைய ஆட்டங்கள்
games-guide = கடைசி ஆட்டத்தைத் திறக்க `games { $number }`.{ $more ->
        [yes] { " " }எல்லாவற்றையும் பார்க்க `games all`.
       *[no] { "" }
    }
game-won = வெற்றி: { $winners }.
game-drawn = சமநிலை.
game-unfinished = முடியவில்லை.
game-unreadable = திறக்க முடியவில்லை: { $cause }
earlier-game-listed = முந்தைய ஆட்டம்{ $whole ->
        [yes] { "" }
       *[no] , சேமிக்க முடிந்த வரை,
    } `games` பட்டியலில் உள்ளது.

## Going over a game

word-log = பதிவு
help-log = கடைசி முறைகளை மீண்டும் காட்டும்; `log 12` அந்த முறையைப் பலகையில் காட்டும்
log-guide = முதல் முறையைப் பலகையில் பார்க்க `log 1`; மற்றவற்றுக்கும் அப்படியே.
no-such-turn = { $word } என்ற முறை இல்லை; 1 முதல் { $last } வரை உண்டு
costly-turn = { $whose } முறை { $turn }, கையில் { $hand }: { $better ->
        [yes] ஆடியிருக்க வேண்டிய விதம்
       *[no] ஆடிய விதம்
    }
costly-turn-gain = இதனால் வெற்றி வாய்ப்பு { $gain } கூடும்.
review-practice = இந்த முறைகளைப் புதிராக மீண்டும் ஆட `practice`.
word-practice = பயிற்சி
help-practice = இந்த ஆட்டத்தில் அதிகம் இழந்த முறைகளைப் புதிராக மீண்டும் ஆடுங்கள்
word-skip = தவிர்
help-skip = புதிரின் விடையைப் பார்த்து அடுத்ததற்குச் செல்லுங்கள்
nothing-to-practise = ஆடிய ஆட்டத்திலிருந்தே புதிர்கள் வரும்: ஒன்றை ஆடுங்கள், அல்லது `games` பட்டியலிலிருந்து திறங்கள்
no-puzzles = இந்த ஆட்டத்தில் எந்த நபரும் தவறாக ஆடவில்லை; பயிற்சிக்கு எதுவும் இல்லை
nothing-to-skip = `skip` புதிருக்கு மட்டுமே; புதிர்களுக்கு `practice`
puzzle-heading = புதிர் { $number }/{ $count }.
puzzle = { $heading } முறை { $turn } மீண்டும். { $hand } ஆடச் சிறந்த வழி எது? விடைக்கு `skip`, திரும்ப `back`.
puzzle-right = சரி! வெற்றி வாய்ப்பு { $now }; ஆட்டத்தில் ஆடியபோது { $played }.
puzzle-wrong = இதில் வெற்றி வாய்ப்பு { $now }; சிறந்த வழியில் { $best }. மீண்டும் முயலுங்கள்.
puzzle-answer = சிறந்த வழி: `{ $better }`.{ $is_drawn ->
        [yes] { " " }பலகையில் காட்டப்படுவது அதுவே.
       *[no] { "" }
    }
practice-over = { $count } புதிர்களில் தீர்த்தவை { $solved }.
not-in-exercise = அது நிஜ ஆட்டத்துக்கு மட்டுமே; உங்கள் ஆட்டத்துக்குத் திரும்ப `back`
others-are-playing = மற்றவர்களும் இந்த ஆட்டத்தை ஆடுகிறார்கள்; அது முடியும் வரை காத்திருங்கள்
back-to-game = உங்கள் ஆட்டத்துக்குத் திரும்பியாயிற்று.

## The lesson

word-learn = கற்க
help-learn = வழிகாட்டும் சிறு ஆட்டத்தின் மூலம் கற்றுக்கொள்ளுங்கள்
lesson-welcome = இது முன்பே அமைத்த எண்களோடு ஒரு சிறு ஆட்டம். உங்கள் காய் { $sign }. அது பலகையின் ஓரத்தை ஒரு சுற்று சுற்றி, உள் சுற்றையும் சுற்றி, நடுவை அடைய வேண்டும். நான்கு சோழிகளை உருட்டி, மல்லாந்து விழுந்தவற்றை எண்ணுங்கள். உருட்ட Enter. எப்போது வேண்டுமானாலும் வெளியேற `back`.
lesson-waiting = தாயம் (1) விழும் வரை உங்கள் காய் வெளியே காத்திருக்கும். அதனால் இந்த 2 வீண். முறையை முடிக்க Enter; மீண்டும் உருட்ட இன்னொரு Enter.
lesson-entering = 1, 4, 8 விழுந்தால் மீண்டும் உருட்டலாம்; எண்களை எந்த வரிசையிலும் ஆடலாம். 1-இல் இறங்கி, 4 ஆடி e3 செல்லுங்கள்: அது மலை, அங்கே யாரும் வெட்ட முடியாது. அந்தத் தேர்வின் எழுத்தையோ `move 1 4` என்றோ உள்ளிடுங்கள். பிறகு 2-ஐ விட்டுவிட்டு `end`.
lesson-cutting = கணினியின் காய் ஏழு படி முன்னால் a4-இல் நிற்கிறது; அது மலை அல்ல. அங்கே நின்றால் அதை வெட்டலாம்: அது வெளியேறி, மீண்டும் தாயம் போட வேண்டும். வெட்டும் தேர்வை எடுங்கள், அல்லது `move 4 3`, பிறகு `end`.
lesson-inside = ஒரு சோழியும் மல்லாக்கவில்லை என்றால் 8. நீங்கள் இறங்கிய இடத்துக்கு முன்னால் பாதை உள்ளே திரும்பி எதிர்த் திசையில் போகும்; `track` அதைக் காட்டும். இரண்டு எண்களையும் ஆடி முடிந்த வரை ஓடுங்கள்.
lesson-overshooting = நடுவுக்கு இன்னும் இரண்டு படி; சரியான எண்ணில்தான் அடைய வேண்டும். 3 அதிகம், அதனால் வீண். Enter அழுத்துங்கள்.
lesson-finishing = 2 ஆடினால் நடுக் கட்டம்; அங்கிருந்து தாயம் ஆடினால் பழம். இங்கே வரிசை முக்கியம்: பழமாகும் தேர்வை எடுங்கள், அல்லது `move 2 1`.
lesson-again = அப்படியும் ஆடலாம்; ஆனால் பாடம் சொல்வதுபோல் ஆடிப் பாருங்கள்.
lesson-over = ஆட்டம் இவ்வளவுதான். வீடுகளில் ஆளுக்குப் பல காய்களோடு ஆடுவார்கள்: `menu` பட்டியில் தாயக்கட்டை, சௌக்கா பாரா, எளிய எதிரி எல்லாம் உண்டு. எந்த ஆட்டத்திலும் யோசனைக்கு `hint`, விதிகளுக்கு `rules`.

## What the server says

serve-running = தாயம் மேலுள்ள முகவரியில், இந்தக் கணினியில் மட்டும் இயங்குகிறது. ஒவ்வொரு செயலும் சேமிக்கப்படும்; நிறுத்த Ctrl-C.
serve-shared = மேலுள்ள முகவரி நடத்துபவருக்கு மட்டும்; பகிர வேண்டாம். ஆட்டத்தில் "அழை" தரும் இணைப்புகளால் கைபேசிகள் { $address }-ஐ அடையும். ஒவ்வொரு செயலும் சேமிக்கப்படும்; நிறுத்த Ctrl-C.
serve-unopened = உலாவியைத் திறக்க முடியவில்லை ({ $cause }); அந்த முகவரியை நீங்களே திறங்கள்
serve-stranger = இந்தக் கோரிக்கை இந்தச் சேவையகத்தின் சொந்தப் பக்கத்திலிருந்து வரவில்லை.
serve-no-key = இது இந்த ஆட்டத்தின் இணைப்பு அல்ல. நடத்துபவரிடம் வேறொன்றைக் கேளுங்கள்.
serve-host-only = அதை நடத்துபவர் மட்டுமே செய்யலாம். விருந்தினர் இருக்கையின் இணைப்பாலும், நடத்துபவர் thayam serve காட்டிய முகவரியாலும் நுழையலாம்.
serve-not-your-turn = அதை இப்போது நீங்கள் செய்ய முடியாது.
serve-stale = ஆட்டம் முன்னே சென்றுவிட்டது.
serve-no-such-game = அப்படி ஓர் ஆட்டம் இல்லை.
serve-busy = சேவையகம் தன் வரம்பை எட்டிவிட்டது. சற்று நேரம் கழித்து முயலுங்கள்.
serve-too-large = அது சேவையகத்தின் வரம்பை மீறுகிறது.
serve-not-offered = அந்த ஆட்டமோ ஆட்டக்காரரோ பட்டியலில் இல்லை.
serve-unseatable = இந்த ஆட்டத்தை இத்தனை பேர் ஆட முடியாது: { $cause }.
serve-unsaved = ஆட்டத்தைச் சேவையகத்தில் சேமிக்க முடியவில்லை: வட்டு நிரம்பிவிட்டது, அல்லது அடைவில் எழுத முடியவில்லை.
serve-autosave-failing = ஓர் ஆட்டம் சேமிக்கப்படவில்லை: { $cause }; அதன் பக்கத்திலிருந்து பதிவிறக்கலாம்
serve-practice-with-guests = இந்த ஆட்டத்தின் விருந்தினர்களுக்கும் உங்கள் புதிர்கள் தெரியும். பயிற்சி செய்ய, இதைப் பதிவிறக்கி, பழைய ஆட்டங்களில் பதிவேற்றுங்கள்.
serve-inviting-to-exercise = பாடமும் புதிர்களும் உங்களுக்கு மட்டுமே. மற்றவர்களை அழைக்க ஓர் ஆட்டத்துக்குச் செல்லுங்கள்.
serve-typed-seed = இந்த ஆட்டத்தின் விதையை நடத்துபவர் தேர்ந்தெடுத்தார். அதை அறிந்தவரோ ஊகிப்பவரோ இனி வரும் எல்லா உருட்டல்களையும் கணிக்க முடியும்.
serve-listed-throws = இந்த ஆட்டத்தின் தொடக்க உருட்டல்களை நடத்துபவர் தேர்ந்தெடுத்தார்: { $count }.
serve-gave-up = விலகல்
serve-tutor-warns = இப்படி ஆடினால் வெல்லும் வாய்ப்பு { $played }; கீழுள்ளபடி ஆடினால் { $best }:
serve-turn = முறை { $turn }: { $who }; கையில் { $hand }
serve-no-mistakes-on-a-guess = ஊகத்தை வைத்து எந்த ஆட்டமும் தவறு என்று சொல்லப்படாது. இந்த விதிகளைக் கற்பித்தால் கணினி தன் பிழையை அளக்கும்.
serve-one-job = வேறொரு வேலை நடக்கிறது. முதலில் அதை நிறுத்துங்கள்.
serve-studied = ஒவ்வொரு விதித் தொகுப்பிலும், ஒரே உருட்டல்களுடன், கணினி தன்னுடனே { $games } ஆட்டங்கள் ஆடியது.
study-seat-wins = இருக்கை { $seat } வெல்வது
study-expert-beats = நிபுணர் வெல்வது (எதிராளி: { $name })
study-topic = { $topic ->
        [undecided] சமநிலை அல்லது முடியாதவை
        [turns] முறைகள்
        [cuts] வெட்டுப்பட்ட காய்கள்
        [blocked_throws] தடுக்கப்பட்ட உருட்டல்கள்
        [wasted_throws] வீணான உருட்டல்கள்
        [turns_waiting_to_enter] இறங்கக் காத்திருந்த முறைகள்
       *[turns_waiting_to_come_home] பழமாகக் காத்திருந்த முறைகள்
    }
serve-match = நிபுணருடன் ஆடிய { $games } ஆட்டங்களில் உங்கள் எதிராளி { $wins } வென்றது ({ $range }). { $verdict ->
        [stronger] அதுவே வலியது.
        [weaker] அது வலிமை குறைந்தது.
       *[unclear] இந்த வேறுபாடு அதிர்ஷ்டமாகவும் இருக்கலாம்.
    }
serve-match-forfeited = நிபுணருடன் ஆடிய { $games } ஆட்டங்களில் { $forfeits }-இல் உங்கள் எதிராளி பிழை செய்து நின்றது; அதனால் அதன் வலிமை அளக்கப்படவில்லை. முதல் பிழை:
serve-match-unplayed = ஓர் ஆட்டமும் முடியும் முன்பே போட்டி நிறுத்தப்பட்டது.
serve-overridden = இந்த உரையில் தொடக்கத்திலிருந்த அமைப்புகள் இன்னும் கீழே உள்ளன; அவை { $base }-இன் அமைப்புகளை மீறுகின்றன.
serve-hooks-stand-in = இந்தப் பக்கத்தால் உங்கள் கோப்புகளைத் திறக்க முடியாததால், { $file }-க்குப் பதிலாக "வீட்டு விதிகள்" உரை பயன்படுகிறது. உடன் வரும் நிரலைப் பயன்படுத்த அதைக் காலி செய்யுங்கள்.
serve-partner = கூட்டாளி: { $name }
serve-puzzle = { $heading } முறை { $turn } மீண்டும். { $hand } ஆடச் சிறந்த வழி எது?
serve-puzzle-answer = சிறந்த வழி: { $better }.
serve-lesson-welcome = இது முன்பே அமைத்த எண்களோடு ஒரு சிறு ஆட்டம். உங்கள் காய் பலகையின் ஓரத்தை ஒரு சுற்று சுற்றி, உள் சுற்றையும் சுற்றி, நடுவை அடைய வேண்டும். நான்கு சோழிகளை உருட்டி, மல்லாந்து விழுந்தவற்றை எண்ணுங்கள்.
serve-lesson-throw = சோழிகளை உருட்டுங்கள்.
serve-lesson-waiting = தாயம் (1) விழும் வரை உங்கள் காய் வெளியே காத்திருக்கும். அதனால் இந்த 2 வீண். முறையை முடியுங்கள்.
serve-lesson-entering = 1, 4, 8 விழுந்தால் மீண்டும் உருட்டலாம்; எண்களை எந்த வரிசையிலும் ஆடலாம். 1-இல் இறங்கி, 4 ஆடி e3 செல்லுங்கள்: அது மலை, அங்கே யாரும் வெட்ட முடியாது. பிறகு 2-ஐ விட்டுவிட்டு முறையை முடியுங்கள்.
serve-lesson-cutting = கணினியின் காய் ஏழு படி முன்னால் a4-இல் நிற்கிறது; அது மலை அல்ல. இரண்டு எண்களையும் ஆடி அதை வெட்டுங்கள்: அது வெளியேறி, மீண்டும் தாயம் போட வேண்டும்.
serve-lesson-inside = ஒரு சோழியும் மல்லாக்கவில்லை என்றால் 8. நீங்கள் இறங்கிய இடத்துக்கு முன்னால் பாதை உள்ளே திரும்பி எதிர்த் திசையில் போகும். இரண்டு எண்களையும் ஆடி முடிந்த வரை ஓடுங்கள்.
serve-lesson-overshooting = நடுவுக்கு இன்னும் இரண்டு படி; சரியான எண்ணில்தான் அடைய வேண்டும். 3 அதிகம், அதனால் வீண். முறையை முடியுங்கள்.
serve-lesson-finishing = 2 ஆடினால் நடுக் கட்டம்; அங்கிருந்து தாயம் ஆடினால் பழம். இங்கே வரிசை முக்கியம்: பழமாகும் தேர்வை எடுங்கள்.
serve-lesson-over = ஆட்டம் இவ்வளவுதான். வீடுகளில் ஆளுக்குப் பல காய்களோடு தாயக்கட்டை, சௌக்கா பாரா ஆடுவார்கள்.
bundled-name = { $key ->
        [tamil-thayam] தமிழ்த் தாயம்
        [ashta-kashte] அஷ்டா கஷ்டே
        [bell-s-thaayam] பெல்லின் தாயம்
        [chowka-bhara] சௌக்கா பாரா
        [chowka-bhara-with-gatti] கட்டியுடன் சௌக்கா பாரா
        [dayakattai] தாயக்கட்டை
        [dayam-on-a-cross] குறுக்குப் பலகைத் தாயம்
        [ludo] லூடோ
        [pachisi] பச்சீசி
        [the-royal-game-of-ur] ஊர் அரச ஆட்டம்
        [chaupar] சௌபர்
        [parch-s] பார்ச்சீஸ்
        [tayam-sonalu] தாயம் சோனாலு
        [tayam] தாயம்
        [sonal] சோனால்
        [thayam] தாயம்
        [dayam] தாயம்
        [randu] ரெண்டு
        [moonru] மூன்று
        [vellai] வெள்ளை
        [eddu] எட்டு
        [chowka] சௌக்கா
        [bhara] பாரா
        [easy] எளிது
        [medium] நடுத்தரம்
        [hard] கடினம்
        [random] தற்செயல்
        [greedy] பேராசைக்காரர்
        [cautious] கவனக்காரர்
        [hunter] வேட்டைக்காரர்
        [veteran] அனுபவசாலி
        [lookahead] முன்யோசனைக்காரர்
        [rollout] ஒத்திகைக்காரர்
        [expert] நிபுணர்
        [perfect] பிழையற்றவர்
       *[other] { $name }
    }
bundled-words = { $key ->
        [a-5-must-enter-a-piece] 5 விழுந்தால் ஒரு காயை இறக்க வேண்டும்
        [a-6-must-open-your-barrier] 6 விழுந்தால் உங்கள் அரணைத் திறக்க வேண்டும்
        [for-three-6s-in-a-row] தொடர்ந்து மூன்று 6 விழுந்ததால்
        [your-first-piece-enters-only-with-a-tayam] உங்கள் முதல் காய் தாயம் விழுந்தால்தான் இறங்கும்
        [two-of-them-may-enter-again-together] அவற்றில் இரண்டு சேர்ந்தே மீண்டும் இறங்கலாம்
       *[other] { $words }
    }
bundled-comment = { $key ->
        [parchis] 5 விழுந்தால் ஒரு காயை இறக்க வேண்டும். 6 விழுந்தால் அரணைத் திறக்க வேண்டும்; காத்திருக்கும் காய் இல்லையென்றால் அது 7 கட்டம் நகர்த்தும். வெட்டுக்கு 20 கட்டமும், பழத்துக்கு 10 கட்டமும் வெகுமதி. தொடர்ந்து மூன்றாவது 6 விழுந்தால், அந்த முறையில் கடைசியாக நகர்ந்த காய், படி 65 ஐ அடையாதிருந்தால், திரும்பிப் போகும்.
        [tayam-sonalu] ஆட்டத்தில் உங்கள் முதல் காய் தாயம் விழுந்தால்தான் இறங்கும். சேர்ந்து வெட்டுப்பட்ட இரு காய்கள் ஒரே எண்ணில் சேர்ந்தே மீண்டும் இறங்கலாம்.
       *[other] { $comment }
    }

## The subcommands

check-ok = சரி.
check-hooks-of = { $script } இன் விதிச் செயல்கள்:
check-hook-used = { $calls } அழைப்புகளில் { $changes } முறை மாற்றம் செய்தது
check-hook-idle = { $calls } அழைப்புகளில் எதையும் மாற்றவில்லை
check-dropped = விடப்பட்ட நகர்வுகள்: { $count }; எடுத்துக்காட்டு: { $example }
warning = எச்சரிக்கை:
check-warnings = எச்சரிக்கைகள்: { $count }.
so-many-more = மேலும் { $count }
not-entered = சேர்க்கப்படாதவை: { $names }. ஓர் அடைவிலிருந்து .rhai நிரல்கள் மட்டுமே சேரும்; வெளி நிரலை exec:COMMAND என்று குறிப்பிடுங்கள்
new-written = { $file } எழுதப்பட்டது. அதைத் திருத்தி, பிறகு முயலுங்கள்:
moves-beam = இந்த முறையில் { $states }-க்கு மேல் நிலைகள் உள்ளன; அதனால் நம்பிக்கை தரும் முடிவுகள் மட்டுமே வைக்கப்பட்டன
waiting-stops-training = ; நிறுத்த Ctrl-C; மாதிரி அழியாது
waiting-stops = ; நிறுத்த Ctrl-C
solve-layers-damaged = இந்த இறுதியாட்டத்துக்கு அப்பாலுள்ள அடுக்குகள் இன்னும் சேதமாக உள்ளன; சரிசெய்ய, பெரிய இறுதியாட்டத்தையோ முழு ஆட்டத்தையோ தீருங்கள்
solve-small = { $name }: மிகச் சிறியது; சில நொடிகளுக்குள் தீர்ந்துவிடும்.
solve-unlayered = { $name }: அடுக்குகள் இல்லாமல், அதிகபட்சம் { $memory } நினைவகத்தில் தீரும். நேரத்தை முன்கூட்டிச் சொல்ல முடியாது.
solve-took = { $seconds } நொடியில் தீர்ந்தது
solve-cached = ஏற்கெனவே தீர்ந்தது
solve-done = { $title }: { $shown } நிலைகள்; { $how }.
solve-first-wins = பிழையற்ற ஆட்டத்தில் முதலில் ஆடுபவர் { $chance }% ஆட்டங்களை வெல்வார்.
solve-table-in = `perfect`, `expert`, `hint`, `grade`, `review` இனிப் பயன்படுத்தும் அட்டவணை:
solve-endgame-in = இந்த அட்டவணையால் `expert`, `hint`, `review` இனி அங்கே துல்லியமானவை:
solve-can-stop = எப்போது வேண்டுமானாலும் நிறுத்தலாம்: இதே கட்டளை அங்கிருந்து தொடரும்.
table-no-home = முகப்பு அடைவு இல்லை; XDG_CACHE_HOME-ஐ அமையுங்கள்
table-not-kept = அட்டவணை சேமிக்கப்படவில்லை: { $why }
solve-waits = வேறொரு thayam இந்த விதிகளைத் தீர்க்கிறது; இது அதற்காகக் காத்திருக்கிறது
time-span = { $shown } { $unit ->
        [day] நாள்
        [hour] மணி நேரம்
        [minute] நிமிடம்
       *[second] நொடி
    }
endgame-title = { $name }, ஒரு பக்கத்துக்கு அதிகபட்சம் { $pieces } வழியில் இருக்கையில்
solve-size = { $layers } அடுக்குகளில் { $positions } நிலைகள்
solve-all-done = { $size }; எல்லாம் ஏற்கெனவே தீர்ந்தவை.
solve-some-done = { $size }; அவற்றுள் { $done } அடுக்குகள் ஏற்கெனவே தீர்ந்தவை.
solve-takes = { $cores } செயலகங்களில் சுமார் { $time } ஆகும்; { $memory } நினைவகம் தேவை.
solve-disk = அட்டவணைக்கு வட்டில் { $table } தேவை; இடைநிலைச் சேமிப்புகளுக்குச் சிறிது காலம் { $checkpoints } வரை.
games-count = { $shown } { $count ->
        [one] ஆட்டம்
       *[other] ஆட்டங்கள்
    }
cache-damaged = சேதமடைந்தது
cache-older-format = பழைய வடிவம்
cache-in-part = ஒரு பகுதி
cache-whole = முழுமை
cache-not-playing = { $games }; இன்னும் ஆடவில்லை
cache-match = { $who }: { $games }
cache-none-removed = எதுவும் நீக்கப்படவில்லை.
cache-removed = நீக்கப்பட்டது; { $size } இடம் கிடைத்தது.
cache-empty = `thayam solve`, `thayam train`, நிறுத்திய போட்டி ஆகியவற்றிலிருந்து சேமிப்பகத்தில் எதுவும் இல்லை.
cache-total = மொத்தம் { $size }. ஒன்றை நீக்க: thayam cache --remove NAME
column-name = பெயர்
column-rules = விதிகள்
column-holds = உள்ளவை
column-size = அளவு
cache-differs = { $name }-இன் விதிகளில்:
cache-no-key = { $key } இல்லை
cache-confirm = இவற்றை மீண்டும் உருவாக்க நெடுநேரம் ஆகலாம். { $size } இடம் கிடைக்க இவற்றை நீக்கலாமா? [y/N]
study-heading = { $name } ({ $origin }): expert தன்னோடே ஆடிய { $games }; { $basis ->
        [exact] பிழையற்ற ஆட்டம்
        [learned] கற்றபடி ஆட்டம்
       *[other] அனுபவக் கணக்கால் தேடி ஆட்டம்
    }.
study-same-dice = A, B இரண்டும் ஒரே உருட்டல்களோடு ஆடப்பட்டன; ஒவ்வொரு இடைவெளியும் அவற்றின் வேறுபாட்டுக்கானது.
study-uneven = இடைவெளி தன் எண்ணுக்கு இருபுறமும் சமமாக இருக்க வேண்டியதில்லை.
study-note = எண்ணிக்கைகள் எல்லா இருக்கைகளையும் சேர்த்தவை. வலிமை குறைந்த ஒவ்வொருவரோடும் expert ஆடியவை: { $games }. { $draws } { $intervals } --games அதைச் சுருக்கும். விதை { $seed }.
study-draw-half = சமநிலை அரை வெற்றியாகக் கணக்கிடப்படும்.
study-draw-share = சமநிலை வெற்றியின் சம பங்காகக் கணக்கிடப்படும்.
study-starter-wins = தொடங்கும் இருக்கை 1 வெல்வது
range-to = …
column-in-a-game = ஓர் ஆட்டத்தில்
column-interval = 95% இடைவெளி
study-exact = துல்லியம்
study-exactly = சரியாக { $value }
study-real = உண்மையானது
study-no-difference = இல்லை
study-unclear = தெளிவில்லை
study-lengths = ஆடியபடி, ஓர் ஆட்டத்தின் முறைகள்
study-lengths-of-both = A, B-இல் ஆடியபடி, ஓர் ஆட்டத்தின் முறைகள்
study-cuts = காய்கள் வெட்டுப்படும் இடங்கள்; { $cuts } வெட்டுகளில் விழுக்காடு

## The page's own words. They take no variables

page-thayam = தாயம்
page-new = புதிது
page-new-game = புதிய ஆட்டம்
page-past = பழைய ஆட்டங்கள்
page-past-short = ஆட்டங்கள்
page-workshop = பட்டறை
page-close = மூடு
page-try-again = மீண்டும் முயல்
page-offline = சேவையகத்தை அடைய முடியவில்லை. thayam serve இயங்குகிறதா?
page-reconnecting = இணைப்பு அறுந்தது. ஆட்டம் சேமிக்கப்பட்டுள்ளது; இணைப்பு வந்ததும் தொடரும்.
page-damaged-link = இந்த இணைப்பு சிதைந்துள்ளது. நடத்துபவரிடம் வேறொன்றைக் கேளுங்கள்.
page-bug = பக்கத்தில் பிழை ஏற்பட்டது. தொடர, பக்கத்தை மீண்டும் ஏற்றுங்கள்.
page-too-large = அந்தக் கோப்பு 3 MB வரம்பை மீறுகிறது.
page-not-text = அந்தக் கோப்பு UTF-8 உரை அல்ல; அதனால் திறக்கப்படவில்லை.
page-wrong-kind = விதிகளை .toml கோப்பாகவும், வீட்டு விதிகளையும் எதிராளியையும் .rhai கோப்பாகவும் பதிவேற்றுங்கள்.
page-which-game = எந்த ஆட்டம்?
page-how-many = எத்தனை பேர்?
page-partners = எதிரெதிரே இருப்போர் கூட்டாளிகள்
page-a-person = ஒரு நபர்
page-name = பெயர்
page-play = ஆடலாம்
page-rules = விதிகள்
page-track = பாதை
page-track-caption = தெற்கின் பாதை. குறுக்குக் கோடிட்ட கட்டங்கள் மலைகள்.
page-a-throw = உருட்டல்
page-chance = வாய்ப்பு
page-throws-again = மீண்டும் உருட்டலாம்
page-yes = ஆம்
page-home = பழம்
page-waiting = வெளியே
page-to = இலிருந்து
page-throw = உருட்டு
page-hand = ஆட வேண்டிய உருட்டல்கள்
page-moves = நகர்வுகள்
page-story = நடந்தவை
page-end-turn = முறையை முடி
page-move-no-more = நகர்த்தியது போதும்
page-not-now = அதை இப்போது நகர்த்த முடியாது.
page-thinking = யோசிக்கிறது…
page-let-start = முதலில் ஆட
page-your-move = நீங்கள் ஆடுங்கள்!
page-watching = நீங்கள் வேடிக்கை பார்க்கிறீர்கள்.
page-your-seat = உங்கள் இருக்கை
page-winner = வெற்றி
page-undo = திருப்பு
page-hint = யோசனை
page-hint-heading = ஒவ்வொரு வழியிலும் வெல்லும் வாய்ப்பு
page-tutor = ஆசிரியர்
page-retry = திரும்பப் பெறு
page-keep = இருக்கட்டும்
page-resign = விலகு
page-resign-sure = இந்த ஆட்டத்திலிருந்து விலகவா?
page-play-on = தொடர்ந்து ஆடு
page-more = மேலும்
page-auto = உருட்டலையும் ஒரே வழியுள்ள முறைகளையும் தானாக ஆடு
page-pace = வேகம்
page-slow = மெதுவாக
page-normal = இயல்பாக
page-fast = வேகமாக
page-no-pauses = இடைவெளியின்றி
page-download-game = இந்த ஆட்டத்தைப் பதிவிறக்கு
page-upload-game = சேமித்த ஆட்டத்தைத் திற
page-stand-in = அதன் முறையைத் தற்செயலாக ஆடு
page-give-up = அதை விலக்கு
page-vacant = இந்த ஆட்டத்தின் ஓர் இருக்கையில் வெளி நிரல் ஆடியது; சேமித்த கோப்பு நிரலைத் தொடங்காது. இனி யார் ஆட வேண்டும்?
page-invite = அழை
page-invite-how = ஒரே Wi-Fi இணைப்பில், அவரவர் இருக்கையின் குறியீட்டை ஸ்கேன் செய்யுங்கள். இணைப்பு உள்ள எவரும் அந்த இருக்கையில் ஆடலாம்.
page-invite-needs-share = கைபேசிகள் சேர, சேவையகத்தை இப்படி மீண்டும் தொடங்குங்கள்: thayam serve --share
page-to-watch = வேடிக்கை பார்க்க
page-qr = கீழுள்ள இணைப்பின் QR குறியீடு
page-no-games = பழைய ஆட்டங்கள் இன்னும் இல்லை.
page-go-on = தொடர்
page-open = திற
page-older = முந்தைய ஆட்டங்கள்
page-review = அலசு
page-lesson = ஆடக் கற்றுக்கொள்
page-practise = இந்த முறைகளைப் பயிற்சி செய்
page-show-answer = விடையைக் காட்டு
page-reviewing = ஆட்டத்தை அலசுகிறது…
page-back-to-game = ஆட்டத்துக்குத் திரும்பு
page-chances = ஒவ்வொரு முறையிலும் வெல்லும் வாய்ப்பு
page-turn = முறை
page-earlier = முந்தைய முறை
page-later = அடுத்த முறை
page-played = ஆடியது
page-better = சிறந்தது
page-no-better = இதைவிடத் தெளிவாகச் சிறந்த வழி இல்லை.
page-luck-or-skill = அதிர்ஷ்டமா, திறமையா?
page-luck = அதிர்ஷ்டம்
page-skill = திறமை
page-gave-away = இழந்தது
page-costliest = பெரிய தவறுகள்
page-start-from = தொடக்க விதிகள்
page-replace = மாற்று
page-replace-sure = நீங்கள் எழுதியதை இது மாற்றும். அதை "முந்தைய உரைகள்" பகுதியிலிருந்து மீட்கலாம்.
page-keep-hooks = வீட்டு விதிகள் இருக்கட்டும்
page-earlier-texts = முந்தைய உரைகள்
page-bring-back = மீட்டெடு
page-not-kept = இந்த உலாவியால் உங்கள் உரைகளைச் சேமிக்க முடியவில்லை: அதன் சேமிப்பிடம் நிரம்பியுள்ளது, அல்லது முடக்கப்பட்டுள்ளது. பக்கத்தை மூடும் முன் அவற்றைப் பதிவிறக்குங்கள்.
page-hooks = வீட்டு விதிகள்
page-hooks-empty = // எந்த அமைப்பாலும் சொல்ல முடியாத விதிக்கு. எடுத்துக்காட்டு:
page-opponent = எதிராளி
page-download = பதிவிறக்கு
page-upload = பதிவேற்று
page-checking = சரிபார்க்கிறது…
page-sound = பிழை எதுவும் இல்லை.
page-comment-out = அவற்றைக் குறிப்புரை ஆக்கு
page-play-rules = இந்த விதிகளில் ஆடு
page-study = மாற்றத்தை ஆராய்
page-learn = கணினி கற்கட்டும்
page-play-script = உங்கள் எதிராளியுடன் ஆடு
page-match = நிபுணருடன் மோதவிடு
page-progress = முன்னேற்றம்
page-stop = நிறுத்து
page-result-outdated = கடைசி முடிவு வேறு உரைகளுக்கு உரியது; அதனால் காட்டப்படவில்லை.
page-yours = உங்களுடையது
page-original = மூலம்
page-difference = வேறுபாடு
page-difference-means = வேறுபாடு அதன் 95% இடைவெளியாகத் தரப்படுகிறது. அதிர்ஷ்டமல்லாத உண்மையான வேறுபாட்டை ✱ குறிக்கிறது.
page-lengths = ஓர் ஆட்டத்தின் முறைகள்
page-where-cut = காய்கள் வெட்டுப்படும் இடங்கள், சதவீதத்தில்
