# Errors of the solver, the judge, opponents' scripts and the arena, in Tamil.
# It is model-translated, and no Tamil speaker has checked it.

## Tables and models

problem-table-of-other-rules = இந்த அட்டவணை வேறு விதிகளுக்காகத் தீர்க்கப்பட்டது
problem-solve-these-rules = இந்த விதிகளைத் தீர்த்து, அந்த அட்டவணையைக் கொடுங்கள்
problem-model-of-other-rules = இந்த மாதிரி வேறு விதிகளைக் கற்றது
problem-give-own-model = இந்த விதிகளின் மாதிரியைக் கொடுங்கள், அல்லது எதையும் கொடுக்க வேண்டாம்

## The solver

problem-solving-not-instant = தீர்க்க ஒரு கணத்துக்கு மேல் ஆகும்
problem-move-to-forbidden-position = ஒரு நகர்வு { $position } நிலைக்குக் கொண்டுசெல்கிறது; விதிகள் அதை அனுமதிக்கவில்லை
problem-too-many-hands-to-solve = தீர்க்க முடியாத அளவு பெரியது: இந்தப் பகடைகளில் கைகள் மிக அதிகம்; { $tail } நிகழ்தகவு 20,000 என்ற வரம்புக்கு அப்பால் இருக்கிறது
problem-fewer-earning-throws = மறு உருட்டு தரும் எண்களைக் குறையுங்கள்
problem-no-room-in-memory = நினைவகத்தில் இன்னும் { $size } இடம் இல்லை
problem-free-memory = மற்ற நிரல்களை மூடிவிட்டு, மீண்டும் தீருங்கள்
problem-game-needs-too-much-memory = தீர்க்க முடியாத அளவு பெரியது: இந்த ஆட்டத்துக்குத் தேவைப்படும் இடம் { $limit } அளவைத் தாண்டும்
problem-endgame-needs-too-much-memory = தீர்க்க முடியாத அளவு பெரியது: { $asked } காய்களின் இறுதியாட்டத்துக்குத் தேவைப்படும் இடம் { $limit } அளவைத் தாண்டும்
problem-move-to-forbidden-side = ஒரு நகர்வு, விதிகள் அனுமதிக்காத விதத்தில் காய்களை நிறுத்துகிறது
problem-table-damaged-in-solving = தீர்த்துக்கொண்டிருந்தபோது அட்டவணை சேதமடைந்தது
problem-solve-again = மீண்டும் தீருங்கள்
problem-too-many-sets-of-odds = தீர்க்க முடியாத அளவு பெரியது: கொக்கிகள் தரும் வெவ்வேறு நிகழ்தகவுத் தொகுப்புகள் { $most } என்ற வரம்பைத் தாண்டுகின்றன
problem-simpler-throw-hooks = `on_throw`, `hand` இரண்டும் நிலையைக் குறைவாகச் சார்ந்திருக்கும்படி எழுதுங்கள்
problem-too-many-turn-states = தீர்க்க முடியாத அளவு பெரியது: இதன் முறைகளின் நிலைகள் நினைவகத்தில் அடங்காது
problem-fewer-pieces-or-earning-throws = காய்களைக் குறையுங்கள், அல்லது மறு உருட்டு தரும் எண்களைக் குறையுங்கள்
problem-chances-need-longer-hands = வாய்ப்புகள் மேலும் மேலும் நீளமான கைகளைச் சார்ந்திருக்கின்றன; அதனால் அட்டவணை இல்லை
problem-limit-repeats = dice.repeat_limit அமையுங்கள், அல்லது மறு உருட்டு தரும் எண்களைக் குறையுங்கள்
problem-position-not-in-table = { $position } நிலைக்கான வாய்ப்பு அட்டவணையில் இல்லை
problem-cli-free-memory = மற்ற நிரல்களை மூடிவிட்டு, தொடர இதே கட்டளையை இயக்குங்கள்
problem-cli-rerun-solve = இதே கட்டளையை மீண்டும் இயக்குங்கள்

## Opponents' scripts

problem-count-out-of-range = { $what } எண்ணிக்கை { $least } முதல் { $most } வரை இருக்கலாம்; இது { $number }
problem-counted-throws = கையிலுள்ள எண்களின்
problem-counted-rolls = உருட்டுகளின்
problem-counted-ends = முறை முடிவுகளின்
problem-counted-hands = கைகளின்
problem-no-hand-after-game = இங்கே ஆட்டம் முடிந்துவிட்டது, அதனால் யாரும் உருட்டுவதில்லை; அப்போது `position.hands` காலியாக இருக்கும்
problem-hand-of-unknown-throws = கை என்பது விழும் எண்களின் array; அந்த எண்கள்: { $throws }
problem-rollout-without-games = rollout செய்யக் குறைந்தது ஓர் ஆட்டம் வேண்டும்
problem-look-ahead-without-score = `look_ahead` இயங்க நிரலில் `fn score(position)` இருக்க வேண்டும்
problem-write-score = அதை எழுதுங்கள், அல்லது அது தேவைப்படாத turn.search(nodes) பயன்படுத்துங்கள்
problem-wanted-number-not-nan = ஓர் எண்; 0.0 / 0.0 போன்றவற்றிலிருந்து NaN வரும்
problem-memory-too-large = remember() தன் வரம்பைத் தாண்டியது: { $kilobytes } KB, { $deepest } அடுக்கு ஆழம்
problem-memory-not-plain = remember() எண்கள், உரை, true, false, array, map ஆகியவற்றை மட்டுமே வைத்திருக்கும்; ஒரு நிலைக்கு அதன் .text மதிப்பை வையுங்கள்
problem-only-for-opponents = எதிராளி நிரல்கள் மட்டுமே இதைச் செய்யலாம்
problem-nothing-to-choose = தேர்ந்தெடுக்க எதுவும் இல்லை
problem-nodes-out-of-range = search ஏற்கும் கணுக்கள் 1 முதல் { $most } என்ற வரம்பு வரை

## Matches, studies and checks

problem-judge-of-other-rules = இந்த இயந்திரங்களின் மதிப்பீட்டாளர் இந்த ஆட்டத்தின் விதிகளுக்கு உரியதல்ல
problem-judge-from-game = அவற்றை Judge::new(game.rules().clone()) கொண்டு உருவாக்குங்கள்
problem-hook-not-pure = ஒரு வீட்டு விதி ஒரே கேள்விக்கு இரண்டு பதில்கள் தந்தது
problem-too-few-choices-to-fit = பொருத்துவதற்குப் போதுமான தேர்வுகள் இந்த ஆட்டங்களில் இல்லை
problem-grade-without-table = தரம் காண அட்டவணை வேண்டும்
problem-study-judge-count = ஓர் ஆய்வுக்கு ஒன்று அல்லது இரண்டு மதிப்பீட்டாளர்கள் வேண்டும்
problem-opponent-not-bundled = `{ $name }` என்ற எதிராளி உடன் வரவில்லை
problem-match-entrants = ஒரு போட்டியில் அதிகபட்சம் { $most } இயந்திரங்கள் ஆடலாம்; மனிதர்கள் ஆட முடியாது
problem-check-with-draws = { $summary } { $count } ஆட்டங்கள் சிக்கிக்கொண்டன அல்லது சமனில் முடிந்தன.
problem-check-with-unfinished = { $summary } { $count } ஆட்டங்கள் முறை வரம்புக்குள் முடியவில்லை.
problem-no-game-won = { $name }: { $games } சீரற்ற ஆட்டங்களில் ஒன்றில்கூட யாரும் வெல்லவில்லை.
problem-rules-checked = { $name }: { $games } சீரற்ற ஆட்டங்கள் சராசரியாக { $turns } முறைகள் எடுத்தன.
problem-opponent-checked = மாதிரி ஆட்டங்களைப் பிழையின்றி ஆடியது.
problem-opponent-never-finished = மாதிரி ஆட்டங்களைப் பிழையின்றி ஆடியது. ஆனால் தன்னையே எதிர்த்து ஆடியபோது ஒன்றையும் முடிக்கவில்லை: அது ஒரு நகர்வைத் திருப்பித் தருகிறதா?
problem-cli-save-of-one-turn = 1 முறை கொண்ட, சேமித்த ஆட்டம்.
problem-cli-save-checked = { $turns } முறைகள் கொண்ட, சேமித்த ஆட்டம்.
problem-cli-turn-checked = அது ஆடுவது: { $moves }
problem-cli-measure-next =
    { $summary }
    { "  " }அதை அளக்க: { $next }
