# Errors and warnings, in Tamil. It is model-translated, and no Tamil speaker has checked it.
#
# To find the English of `problem-unknown-key`, search the code for "unknown-key".
#
# The game's words are those of ta.ftl. Besides them: சாவி key, நிரல் script, கொக்கி hook, சார்பு function,
# மாறி variable, மாறிலி constant, அளவுரு parameter, கூறு module, குறி mark, எண்ணி counter, கோட்டை castle.

## Parts of other messages

problem-text = { $text }
problem-about = { $subject }: { $cause }
problem-note = { $label }: { $note }
problem-help = உதவி: { $remedy }
problem-list-and = { $others } மற்றும் { $last }
problem-list-or = { $others } அல்லது { $last }
problem-list-comma = { $others }, { $last }
problem-list-empty = எதுவும் இல்லை
problem-one-piece = 1 காய்
problem-pieces = { $count } காய்கள்
problem-a = { $thing }
problem-an = { $thing }
problem-did-you-mean = `{ $meant }` என்று எழுத நினைத்தீர்களா?
problem-use-one-of = இவற்றில் ஒன்றை எழுதுங்கள்: { $known }

## The system and its files

problem-interrupted = இடையில் நிறுத்தப்பட்டது
problem-no-threads = இழைகளைத் தொடங்க முடியவில்லை: { $error }
problem-fewer-threads = குறைவான இழைகளைக் கேளுங்கள்
problem-unreadable-file = { $name } கோப்பைப் படிக்க முடியவில்லை: { $error }
problem-check-file-name = கோப்பின் பெயரையும் கோப்புறையையும் சரிபாருங்கள்
problem-file-too-large = { $name } கோப்பு { $limit } KB வரம்பைவிடப் பெரியது
problem-check-right-file = இது சரியான கோப்புதானா என்று பாருங்கள், அல்லது சுருக்குங்கள்
problem-not-utf8 = இது UTF-8 உரை அல்ல
problem-save-as-utf8 = கோப்பை UTF-8 குறியாக்கத்தில் சேமியுங்கள்
problem-hidden-ending = { $saved_as } என்ற கோப்பு உள்ளது; அதன் கடைசி நீட்சியைத் தொகுப்பி மறைத்திருக்கலாம்: { $name } என்று பெயர் மாற்றுங்கள்
problem-unwritable-file = { $file } கோப்பை எழுத முடியவில்லை: { $why }
problem-no-such-folder = அப்படி ஒரு கோப்புறை இல்லை
problem-file-in-the-way = அந்த இடத்தில் ஏற்கெனவே ஒரு கோப்பு உள்ளது
problem-no-such-file = அப்படி ஒரு கோப்பு இல்லை
problem-permission-denied = அனுமதி இல்லை
problem-is-a-directory = அது ஒரு கோப்புறை
problem-not-a-directory = பாதையின் ஒரு பகுதி கோப்புறை அல்ல
problem-disk-full = வட்டு நிரம்பிவிட்டது
problem-read-only-disk = அந்த வட்டைப் படிக்க மட்டுமே முடியும்
problem-file-in-use = வேறொரு செயலி அதைப் பயன்படுத்துகிறது
problem-not-ordinary-file = அது சாதாரணக் கோப்பு அல்ல
problem-read-only-file = அதைப் படிக்க மட்டுமே முடியும்
problem-link-cycle = அதன் குறியீட்டு இணைப்புகள் வட்டமாகச் சுற்றுகின்றன
problem-autosave-without-home = முகப்புக் கோப்புறை இல்லை
problem-autosave-folder-unwritable = { $folder } கோப்புறையில் எழுத முடியவில்லை: { $why }

## Rules files and settings: values

problem-setting = { $setting } என்ற அமைப்பு
problem-toml-backslash = "இரட்டை மேற்கோளுக்குள்" TOML பின்சாய்வுக்கோட்டைச் சிறப்புக் குறியாகப் படிக்கும்: பாதையில் / எழுதுங்கள், அல்லது 'ஒற்றை மேற்கோள்' இடுங்கள்
problem-toml-duplicate = ஒவ்வொரு [பிரிவையும்] ஒரு தடவையே எழுதுங்கள்; அதில் ஒவ்வொரு சாவியும் ஒரு தடவையே வர வேண்டும்
problem-curly-quotes = வளைந்த மேற்கோள்களுக்குப் பதிலாக நேரானவற்றை இடுங்கள்: "
problem-no-break-spaces = முறியா இடைவெளிகளுக்குப் பதிலாகச் சாதாரண இடைவெளிகளை இடுங்கள்
problem-toml-decimal-comma = பின்னத்தை 0.4 போலப் புள்ளியோடும், பட்டியலை [1, 4] போல அடைப்புக்குள்ளும் எழுதுங்கள்
problem-toml-flag-case = true அல்லது false என்று சிறிய எழுத்தில் எழுதுங்கள்
problem-toml-form = `key = value` என்று ஒரு தடவை எழுதுங்கள்: உரை "மேற்கோளுக்குள்", பட்டியல் [அடைப்புக்குள்], true, false சிறிய எழுத்தில்
problem-invalid-toml = இது சரியான TOML அல்ல: { $error }
problem-wrong-value = { $what }: { $value } என்று இருக்க முடியாது
problem-write-this = எழுத வேண்டியது: { $wanted }
problem-wanted-bare-flag = மேற்கோள் இல்லாமல் true அல்லது false
problem-wanted-flag = true அல்லது false
problem-wanted-with-point = { $wanted }; பின்னத்தில் புள்ளி வரும், காற்புள்ளி அல்ல
problem-wanted-without-quotes = { $wanted }, மேற்கோள் இல்லாமல்
problem-wanted-whole = { $least } முதல் { $most } வரையுள்ள முழு எண்
problem-a-throw = விழும் எண்
problem-a-number = ஓர் எண்
problem-wanted-throw = 0 முதல் { $most } வரை ஒரு முழு எண்; பின்னோக்கி நகர -1 முதல் -{ $back } வரை
problem-wanted-text = "மேற்கோளுக்குள்" உரை
problem-wanted-name = கட்டுப்பாட்டுக் குறிகள் இல்லாத, 1 முதல் { $max_name_length } எழுத்துகள் கொண்ட ஒரு வரி

## Rules files and settings: keys

problem-key-in-other-section = `{ $path }` என்று எழுத நினைத்தீர்களா? `{ $name }` [{ $home }] பிரிவில் வர வேண்டும்
problem-key-at-top = `{ $path }` முதல் [பிரிவுக்கு] மேலே, கோப்பின் தொடக்கத்தில் வர வேண்டும்
problem-keys-here = இங்கே வரக்கூடிய சாவிகள்: { $keys }
problem-set-whole-key = `{ $section }` முழுவதையும் ஒரே மதிப்பாகக் கொடுங்கள்
problem-key-not-set = விதிகளில் { $key } அமைக்கப்படவில்லை
problem-dice-given-twice = தாயக்கட்டை `{ $one }`, `{ $other }` என இரு விதமாகக் கொடுக்கப்பட்டுள்ளது
problem-keep-one = இரண்டில் ஒன்றை மட்டும் வையுங்கள்
problem-extends-cycle = `extends` சுழலாகச் சுற்றுகிறது: { $chain }
problem-remove-an-extends = இந்த `extends` வரிகளில் ஒன்றை நீக்குங்கள்
problem-extends-too-long = `extends` சங்கிலி { $max_extends } கோப்புகள் என்ற வரம்பைத் தாண்டுகிறது
problem-merge-files = சில கோப்புகளை ஒன்றாக்குங்கள்
problem-give-path-or-name = கோப்பின் பாதையையோ உள்ளமைந்த பெயரையோ கொடுங்கள்: { $names }
problem-no-such-rules = { $name } என்ற விதிக் கோப்போ உள்ளமைந்த விதித் தொகுப்போ இல்லை
problem-leave-a-script-out = ஒரு நிரலை நீக்குங்கள்
problem-too-many-notes = இந்த நிரல்களுக்குச் சேர்த்து { $marks } குறிகளும் { $counters } எண்ணிகளும் தேவை; ஒவ்வொன்றுக்கும் வரம்பு { $most }
problem-rename-in-one = ஒன்றில் அதற்கு வேறு பெயர் கொடுங்கள்
problem-name-in-two-scripts = { $one }, { $other } இரண்டும் `{ $name }` என்ற பெயரை வைத்திருக்கின்றன
problem-script-listed-twice = { $script } இருமுறை பட்டியலில் உள்ளது
problem-too-many-scripts = விதிகளில் அதிகபட்சம் { $max_scripts } நிரல்களே இருக்கலாம்
problem-no-such-script = { $name } என்ற நிரல் இல்லை; அது .rhai கோப்பாக இருக்க வேண்டும், அதன் பாதை விதிக் கோப்பின் கோப்புறையிலிருந்து தொடங்க வேண்டும்
problem-unknown-key = { $key } என்ற சாவி இல்லை
problem-key-set-twice = `{ $path }` இரு தடவை அமைக்கப்பட்டுள்ளது
problem-remove-one = இரண்டில் ஒன்றை நீக்குங்கள்
problem-wanted-section = தனி வரியில் [{ $section }], அதன் கீழே அதன் சாவிகள்
problem-setting-without-value = { $setting }: மதிப்பு கொடுக்கப்படவில்லை
problem-setting-form = board.size=7 என்பது போல எழுதுங்கள்
problem-extends-in-setting = `extends` கோப்பில் மட்டுமே வரலாம்
problem-pick-base-rules = அடிப்படை விதிகளை ஏற்றி, அவற்றின் மேல் சாவிகளை அமையுங்கள்
problem-too-many-start-steps = ஓர் இருக்கைக்கு அதிகபட்சம் { $max_pieces } காய்களே
problem-give-one-step-each = ஒவ்வொரு காய்க்கும் ஒரு படி கொடுங்கள்
problem-give-each-a-start = ஒவ்வோர் இடத்துக்கும் ஒரு படிப் பட்டியல் கொடுங்கள், அல்லது எல்லோருக்கும் ஒரே பட்டியல்
problem-a-step = படி
problem-board-turns-half-way = { $grid } பலகையை அரைச் சுற்று மட்டுமே திருப்ப முடியும்
problem-too-few-tracks = board.other_tracks போதுமான பாதைகளைத் தரவில்லை
problem-mirror-gives-one = கண்ணாடிப் பிம்பம் இன்னும் ஒரு பாதையையே தரும்
problem-no-tracks-for-seats = இந்தப் பலகையில் { $seats } இருக்கைகளுக்குப் பாதை இல்லை: { $why }
problem-seat-fewer = இருக்கைகளைக் குறையுங்கள், அல்லது board.other_tracks-இல் ஒவ்வொன்றுக்கும் பாதை கொடுங்கள்
problem-wanted-limit = { $least } முதல் { $most } வரை ஓர் எண்ணிக்கை; வரம்பு வேண்டாம் என்றால் 0
problem-idle-key = `{ $key }` எந்த விளைவையும் தராது: { $reason }
problem-replaces-hooks = இது `{ $game }` இன் நிரலை மாற்றிவிடுகிறது; அதனால் அதன் சில விதிகள் போய்விடும்
problem-keep-game-hooks = அவற்றை வைத்துக்கொள்ள, பட்டியலில் முதலில் "{ $game }" ஐச் சேருங்கள்; வேண்டுமென்றே நீக்க, அங்கே "" ஐச் சேருங்கள்
problem-change-or-remove-key = அதை மாற்றுங்கள், அல்லது இந்தச் சாவியை நீக்குங்கள்
problem-key-is = { $key } = { $value } என்று உள்ளது
problem-only-two-sides = இரண்டு அணிகளே உள்ளன
problem-no-piece-enters = moves.start_on_board = true; அதனால் எந்தக் காயும் இறங்க வேண்டியதில்லை
problem-no-throw-repeats = எந்த எண்ணுக்கும் மறு உருட்டு இல்லை
problem-no-hand-is-held = moves.throw_by_throw = true; அதனால் கையில் எண்கள் சேர்வதில்லை
problem-dice-never-blank = இந்தத் தாயக்கட்டையில் கூட்டுத்தொகை 0 விழவே விழாது
problem-idle-start-step = இந்தப் படி எந்த விளைவையும் தராது: players.pieces = { $pieces }
problem-at-most-one-step-each = ஒரு காய்க்கு ஒரு படிக்கு மேல் கொடுக்காதீர்கள்

## The board

problem-wanted-size = 3, 5, 7 அல்லது 9; பாதையும் கொடுத்தால், { $max_size } வரை ஓர் அளவு அல்லது [நெடுவரிசைகள், வரிசைகள்]
problem-wanted-size-or-track = 3, 5, 7 அல்லது 9; இல்லையெனில் board.track-உம் வேண்டும்: அளவை மாற்றினால் பழைய பாதை நீங்கிவிடும்
problem-square-on-no-track = { $square } எந்தப் பாதையிலும் இல்லை
problem-name-resting-square = காய் கடைசியாக நிற்கும் கட்டத்தைக் கொடுங்கள்
problem-jump-to-jump = { $from } காயை { $to } க்குக் கொண்டுபோகிறது; அங்கிருந்தும் அது தாவும்
problem-remove-or-lead-track = இந்தப் பட்டியலிலிருந்து அதை நீக்குங்கள், அல்லது board.track அதன் வழியே போகட்டும்
problem-a-square = கட்டம்
problem-squares-run = கட்டங்கள் "a1" முதல் "{ $last }" வரை
problem-square-off-board = { $square } { $grid } பலகைக்கு வெளியே உள்ளது
problem-enlarge-board = { $remedy }; board.size பலகையைப் பெரிதாக்கும்
problem-not-a-square = { $text } ஒரு கட்டம் அல்ல
problem-run-form = { $remedy }; நேர் வரிசையை a1..c1 என்று எழுதலாம்
problem-run-not-straight = { $first }..{ $last } நேர் வரிசை அல்ல
problem-keep-run-straight = ஒரு வரிசை ஒரே திசையில் போக வேண்டும்: { $first }..{ $corner } { $onward }..{ $last } போல
problem-track-stays = படி { $step }, படி { $next } இரண்டிலும் பாதை { $square } கட்டத்திலேயே நிற்கிறது
problem-name-corner-once = மூலையை ஒரு தடவையே எழுதுங்கள்: இந்த வரிசையை ஒரு கட்டம் தள்ளித் தொடங்குங்கள்
problem-track-too-long = இங்கே பாதை { $max_track } படிகள் என்ற வரம்பைத் தாண்டுகிறது
problem-shorten-track = அதைச் சுருக்குங்கள்
problem-track-of-one-square = பாதையில் 1 கட்டமே உள்ளது
problem-track-of-no-squares = பாதையில் ஒரு கட்டமும் இல்லை
problem-lengthen-track = குறைந்தது இறங்கும் கட்டமும் கடைசிக் கட்டமும் வேண்டும்
problem-give-each-a-track = மற்ற ஒவ்வொரு இருக்கைக்கும் ஒரு பாதை கொடுங்கள்; ஒவ்வொன்றும் ஒரே உரையாக, இருக்கை 1-இன் பாதை அளவு நீளமாக இருக்கட்டும்
problem-wrong-track-count = { $what }-இல் { $count } பாதைகள் உள்ளன
problem-wrong-track-length = இந்தப் பாதையில் { $length } படிகள்; இருக்கை 1-இன் பாதையில் { $steps }

## The dice

problem-stray-dice-key = இந்தத் தாயக்கட்டைக்கு `{ $key }` பொருந்தாது
problem-set-beside-it = அதோடு { $keys } அமையுங்கள்
problem-wrong-face-count = இந்தத் தாயக்கட்டையில் { $count } வெவ்வேறு எண்கள் விழும்
problem-give-faces = 1 முதல் { $max_faces } எண்கள் வரை கொடுங்கள்
problem-dice-only-zero = இந்தத் தாயக்கட்டையில் 0 மட்டுமே விழும்
problem-give-moving-throw = காயை நகர்த்தும் ஓர் எண்ணைக் கொடுங்கள்
problem-dice-always-repeat = எல்லா எண்களுக்கும் மறு உருட்டு உண்டு; அதனால் உருட்டுவது முடியவே முடியாது
problem-dice-repeat-too-often = { $percent }% தடவைகள் மறு உருட்டு வருகிறது; வரம்பு 90%
problem-take-again-off = அடிக்கடி விழும் ஓர் எண்ணிலிருந்து `again`-ஐ நீக்குங்கள்
problem-throw-not-on-dice = இந்தத் தாயக்கட்டையில் { $throw } விழாது
problem-set-possible-throws = விழக்கூடிய எண்களை { $key }-இல் அமையுங்கள்: { $throws }
problem-zero-moves-nothing = 0 விழுந்தால் எதுவும் நகராது
problem-remove-from-list = இந்தப் பட்டியலிலிருந்து அதை நீக்குங்கள்
problem-a-weight = எடை
problem-wanted-weight = 1e12 வரையுள்ள நேர்ம எண்
problem-incomplete-throw = ஒவ்வொரு எண்ணுக்கும் value, weight இரண்டும் வேண்டும்
problem-throw-listed-twice = { $throw } இரு தடவை பட்டியலில் உள்ளது
problem-list-once = இரு எடைகளையும் கூட்டி ஒருமுறை மட்டும் எழுதுங்கள்; அல்லது, மதிப்பு 1 முதல் { $most } வரை என்றால், இரண்டில் ஒன்றுக்குப் பெயர் கொடுங்கள்
problem-wanted-chance = 0.01 முதல் 0.99 வரை ஒரு நிகழ்தகவு
problem-wanted-long-dice = அதிகபட்சம் { $max_sides } பக்கங்கள் கொண்ட { $max_long_dice } கட்டைகள் வரை: [[0, 1, 2, 3], [0, 1, 2, 3]] போல
problem-total-too-high = இந்தத் தாயக்கட்டையில் { $value } விழக்கூடும்
problem-keep-totals-low = எல்லாக் கூட்டுத்தொகைகளும் dice.blank-உம் 0 முதல் { $max_throw } வரை இருக்கட்டும்
problem-idle-throw-name = இந்தப் பெயர் எந்த விளைவையும் தராது: தாயக்கட்டையில் { $throw } விழாது
problem-name-possible-throws = விழக்கூடிய எண்களுக்குப் பெயரிடுங்கள்: { $throws }
problem-a-throw-name = எண்ணின் பெயர்
problem-wanted-throw-name = எண், கட்டம், `home`, `join`, `twin` அல்லாத ஒரே சொல்; ஆடுபவர்கள் அதைத் தட்டச்சு செய்வார்கள்
problem-not-a-throw = { $text } விழக்கூடிய எண் அல்ல
problem-throw-name-twice = இரண்டு எண்களுக்கு { $name } என்ற ஒரே பெயர் உள்ளது
problem-name-each-throw = ஒவ்வொன்றுக்கும் தனிப் பெயர் கொடுங்கள்

## Keys that disagree

problem-partners-need-four = கூட்டாளிகளாக ஆட நான்கு இருக்கைகள் வேண்டும்
problem-set-four-seats = players.count = 4 என்று அமையுங்கள்
problem-mark-named-as-place = இடங்கள் `first`, `second`, `third` என்று எழுதப்படும்; நிரலின் ஒரு குறிக்கும் அதே பெயர் உள்ளது
problem-rename-mark = அந்தக் குறிக்கு வேறு பெயர் கொடுங்கள்
problem-mark-name-taken = இந்த விதிகள் நிலையில் `{ $name }` என்று எழுதுகின்றன; ஒரு நிரலின் குறிக்கும் அதே பெயர்
problem-use-kept = roll.kept ஐப் பாருங்கள், அல்லது moves.throw_by_throw = true என்று அமையுங்கள்
problem-throw-sees-turn = ஒவ்வோர் எண்ணையும் உடனே நகர்த்தும் விதிகளில் மட்டுமே `on_throw` `turn` ஐ எடுக்க முடியும்
problem-unsafe-start = வெட்டுப்பட்ட காய்கள் { $square } கட்டத்துக்குத் திரும்பும்; அது மலை அல்ல
problem-make-safe-in-script = நிரலின் `safe`, "{ $square }" கட்டத்துக்கு true தரட்டும்; board.safe-ஐ அது மீறும்
problem-add-safe-square = board.safe-இல் "{ $square }" சேருங்கள்
problem-castle-start = வெட்டுப்பட்ட காய்கள் ஒரு கோட்டைக்குத் திரும்பும்; அங்கே எதிரி இருக்கக்கூடும்
problem-move-entry-squares = இறங்கும் கட்டங்களை board.castles-இலிருந்து board.safe-க்கு மாற்றுங்கள்
problem-start-never-shared = காய்கள் ஒரே கட்டத்தில் நிற்கக் கூடாது என்றால், படி 1-இல் சேர்ந்து தொடங்க முடியாது
problem-share-or-wait = share_only_safe-ஐப் பயன்படுத்துங்கள், அல்லது start_on_board = false என்று அமையுங்கள்
problem-nowhere-to-join = ஜோடி சேர்வது இறங்கும் கட்டத்துக்கு எதிரே அல்லது board.join-இல்; ஒரு பாதை அந்த வழியே போகவில்லை
problem-list-join-squares = ஒவ்வொரு இருக்கையின் பாதையிலிருந்தும் கட்டங்களை board.join-இல் எழுதுங்கள், அல்லது twins = false என்று அமையுங்கள்
problem-twins-never-share = காய்கள் ஒரே கட்டத்தில் நிற்கக் கூடாது என்றால் ஜோடி சேர முடியாது
problem-list-shared-join-squares = ஜோடி சேரும் கட்டங்களை board.join-இல் எழுதுங்கள்; அங்கே சேர்ந்து நிற்கலாம்
problem-unsafe-join = ஜோடி சேர்வது இறங்கும் கட்டத்துக்கு எதிரே; அது எல்லா இருக்கைகளுக்கும் மலையாக இருக்க வேண்டும்
problem-add-safe-join-squares = அந்தக் கட்டங்களை board.safe-இல் சேருங்கள், அல்லது twins = false என்று அமையுங்கள்
problem-no-gate = until_cut காய்களை வெளிச் சுற்றில் நிறுத்தும்; ஆனால் பாதை அங்கே தொடங்கவில்லை
problem-name-gate = அதன் கடைசிப் படியை board.gate-இல் எழுதுங்கள், அல்லது until_cut = "free" என்று அமையுங்கள்
problem-cannot-finish-together = finish_with = [] காய்களை உடனே பழமாக்கும்; அதனால் அவை நடுக் கட்டத்தில் ஒன்றுக்கொன்று காத்திருக்க முடியாது
problem-mend-finish-together = finish_together = false என்று அமையுங்கள், அல்லது finish_with-க்கு ஓர் எண் கொடுங்கள்
problem-invalid-start = ஆட்டம் இப்படித் தொடங்க முடியாது: { $cause }
problem-choose-other-steps = வேறு படிகளைத் தேர்ந்தெடுங்கள்
problem-endless-game = ஆட்டம் ஒருபோதும் முடியாது: { $cause }
problem-no-entry-throw = எந்த எண்ணுக்கும் காய் இறங்காது
problem-list-entry-throw = ஓர் எண்ணை எழுதுங்கள், அல்லது start_on_board = true என்று அமையுங்கள்
problem-end-unreachable = இறங்கும் கட்டத்திலிருந்து பாதையின் முடிவு வரை சரியாக { $steps } படிகள் காயை நகர்த்தும் எண் வரிசை எதுவும் இல்லை
problem-give-dice-a-one = தாயக்கட்டையில் 1-ஐச் சேருங்கள், அல்லது பாதையின் நீளத்தை மாற்றுங்கள்
problem-endless-by-script = { $script }-இன் கொக்கிகளால் ஆட்டம் ஒருபோதும் முடியாது: { $cause }
problem-look-at-hooks = அதன் `allow`, `destination`, `safe` தரும் விடைகளைப் பாருங்கள்; `allow` தரும் எந்த உரையும் நகர்வைத் தடுக்கும்
problem-cut-impossible = உள்ளே போக வெட்ட வேண்டும்; ஆனால் மலை அல்லாத கட்டத்தில் எதிரிகள் சந்திக்கவே முடியாது
problem-remove-safe-squares = board.safe-இலிருந்து சில கட்டங்களை நீக்குங்கள், அல்லது until_cut = "free" என்று அமையுங்கள்

## Positions and hands

problem-the-position = நிலை { $text }
problem-position-form = ஒவ்வொரு காயின் படியையும் கொடுங்கள்; பழத்துக்கு { $home }. தொடக்க நிலை { $start }
problem-not-a-seat = { $text } 1 முதல் { $seats } வரையுள்ள இருக்கை அல்ல
problem-wrong-seat-count = இந்த விதிகள் { $seats } இருக்கைகளுக்கானவை, { $count } இருக்கைகளுக்கு அல்ல
problem-not-a-step = { $text } 0 முதல் { $home } வரையுள்ள படி அல்ல
problem-twins-apart = { $text } என்ற ஜோடி ஒரே இடத்தில் இல்லை
problem-too-many-pieces = ஓர் இருக்கைக்கு { $count } உள்ளன; விதிப்படி { $pieces }
problem-not-a-count = { $text } { $name }=0 முதல் { $name }={ $most } வரையுள்ள எண்ணிக்கை அல்ல
problem-unknown-mark = இந்த விதிகளில் { $mark } என்ற குறி இல்லை
problem-out-with-pieces = வெளியேறிய இடத்தின் காய்கள் எல்லாம் படி 0 இல் இருக்க வேண்டும்
problem-hand-too-long = கையில் அதிகபட்சம் { $max_throws_a_turn } எண்களே இருக்கலாம்
problem-give-shorter-hand = குறைவான எண்களைக் கொடுங்கள்
problem-hand-holds-one = இந்த விதிகளில் ஒவ்வொரு எண்ணையும் ஆடிய பிறகே அடுத்தது; அதனால் கையில் ஓர் எண்ணே இருக்கும்
problem-give-one-throw = ஓர் எண்ணை மட்டும் கொடுங்கள்
problem-dice-give = விழக்கூடிய எண்கள்: { $throws }
problem-give-long-dice = அதை dice.long இல் கொடுங்கள்
problem-no-faces = இந்தத் தாயத்துக்கு முகங்கள் இல்லை
problem-dice-are-apart = கட்டைகள் தனித்தனியாக ஆடப்படுகின்றன
problem-one-die-only = ஒரே ஒரு கட்டைதான் உள்ளது
problem-use-faces-in-hook = இந்தப் பெயரை நீக்கி, `on_throw` இல் roll.faces ஐப் பயன்படுத்துங்கள்
problem-too-many-namesakes = ஒரே மதிப்பை இரண்டு எண்கள்தான் பகிர முடியும்; அந்த மதிப்பு 1 முதல் { $most } வரை இருக்க வேண்டும்
problem-name-one-face = ஒரு முகத்துக்குப் பெயர் வையுங்கள்; சேர்க்கைகளுக்கு `on_throw` இல் roll.faces ஐப் பயன்படுத்துங்கள்
problem-faces-named-apart = தனித்தனியாக ஆடும் கட்டைகளுக்கு, முகங்களின் சேர்க்கைக்குப் பெயர் வைக்க முடியாது
problem-use-fewer-dice = கட்டைகளையோ பக்கங்களையோ குறையுங்கள்
problem-too-many-falls = இந்தக் கட்டைகள் { $max_falls } வழிகளுக்கு மேல் விழலாம்
problem-make-dice-alike = எல்லாக் கட்டைகளுக்கும் ஒரே பக்கங்களைக் கொடுங்கள்; அல்லது dice.throws இல் எண்களை எடைகளோடு பட்டியலிடுங்கள்
problem-dice-differ = முகங்களைப் பார்க்கும் விதிகளுக்கு எல்லாக் கட்டைகளும் ஒரே மாதிரி இருக்க வேண்டும்
problem-faces-needed = { $text } என்பது { $falls } என்று விழலாம்; இந்த விதிகளில் அவை வேறு வேறு
problem-not-faces-of-dice = இந்தக் கட்டைகள் { $text } என்று விழ முடியாது
problem-give-faces-of-dice = ஒவ்வொரு கட்டையின் முகத்தையும் கொடுங்கள்: { $example } போல
problem-give-totals = ஒவ்வோர் எண்ணையும் அதன் மதிப்பாலோ பெயராலோ கொடுங்கள்
problem-faces-do-not-count = இந்த விதிகள் தாயக்கட்டைகளின் மொத்தத்தையே பார்க்கின்றன, முகங்களை அல்ல
problem-not-a-throw-of-dice = { $text } இந்தத் தாயக்கட்டையில் விழும் எண் அல்ல
problem-invalid-side = இருக்கை { $seat }: { $fault }
problem-invalid-places = இடங்கள் `+first` முதல் வரிசையாக, ஒவ்வொன்றும் ஓர் இருக்கைக்கே இருக்க வேண்டும்
problem-invalid-repeats = இந்த விதிகள் அனுமதிக்காத அளவு மறு உருட்டுகளை இந்த நிலை கணக்கில் வைத்துள்ளது
problem-square-overfull = { $square } இல் வரம்பான { $limit } ஐ விட அதிகக் காய்கள் உள்ளன
problem-a-castle = ஒரு கோட்டை
problem-not-safe = மலை அல்ல
problem-rivals-on-one-square = இருக்கை { $seat }, இருக்கை { $rival } இரண்டும் { $square } கட்டத்தில் நிற்கின்றன; அது { $why }
problem-side-piece-count = { $count }; விதிப்படி { $pieces }
problem-side-early-place = முடிக்காமலேயே இடம் கிடைத்துள்ளது
problem-side-counter = ஓர் எண்ணி வரம்பைத் தாண்டியுள்ளது
problem-side-out = வெளியேறிய பின்னும் ஆட்டத்தில் ஒரு காய்
problem-side-cut-mark = வெட்டுக் குறி காய்களுக்கும் விதிகளுக்கும் பொருந்தவில்லை
problem-side-past-home = ஒரு காய் படி { $step }-இல் உள்ளது; பழம் படி { $home }
problem-side-waiting = ஒரு காய் படி 0-இல் உள்ளது; இந்த விதிகளில் காய்கள் படி 1-இல் தொடங்கும்
problem-side-on-last-step = ஒரு காய் கடைசிப் படி { $step }-இல் உள்ளது; அங்கே அது உடனே பழமாகும்: { $home } என்று எழுதுங்கள்
problem-side-twins = ஜோடி உள்ளது; இந்த விதிகளில் ஜோடி இல்லை
problem-side-misplaced-twins = ஜோடி படி { $step }-இல் உள்ளது; அங்கே ஜோடி நிற்க முடியாது
problem-shared-nowhere = எங்கும் இல்லை
problem-shared-elsewhere = மற்ற கட்டங்களை மட்டுமே
problem-shared-only-safe = மலையில் மட்டுமே
problem-side-shares = { $square } கட்டத்தில் இரண்டு காய்கள் உள்ளன; சேர்ந்து நிற்க அனுமதி { $rule }

## Actions that the rules refuse

problem-not-allowed = அனுமதி இல்லை: { $refusal }
problem-refused-game-over = ஆட்டம் முடிந்துவிட்டது
problem-refused-out-of-turn = இது இருக்கை { $seat }-இன் முறை
problem-refused-already-begun = ஆட்டம் தொடங்கிவிட்டது
problem-refused-not-thrown = இன்னும் உருட்டவில்லை
problem-refused-already-thrown = ஏற்கெனவே உருட்டியாயிற்று
problem-refused-throw-first = கிடைத்த மறு உருட்டே முதலில்
problem-refused-not-on-dice = தாயக்கட்டையில் { $throw } விழாது
problem-refused-too-few-throws = எண்கள் போதவில்லை
problem-refused-too-few-dice = { $count } கட்டைகளுக்குக் குறைவு
problem-refused-too-many-throws = உருட்டுவதை முடிக்கும் { $throw }-க்குப் பின்னும் எண்கள் உள்ளன
problem-refused-must-move = நகர்த்தியே ஆக வேண்டும்
problem-refused-out = ஆட்டத்திலிருந்து வெளியேறியாயிற்று
problem-refused-wastes-throws = வேறொரு நகர்வில் அதிக எண்களை ஆடலாம்
problem-refused-house-reason = வீட்டு விதி: { $reason }
problem-refused-must-play-on = முறையை முடிக்க வீட்டு விதி விடவில்லை
problem-refused-not-in-hand = கையில் { $throw } இல்லை
problem-refused-no-piece = { $square } கட்டத்தில் அப்படி ஒரு காய் இல்லை
problem-refused-none-waiting = இறங்கக் காத்திருக்கும் காய் இல்லை
problem-refused-already-home = காய் ஏற்கெனவே பழமாகிவிட்டது
problem-refused-cannot-enter = இது காய் இறங்கும் எண் அல்ல
problem-refused-cannot-finish = இது காய் பழமாகும் எண் அல்ல
problem-refused-not-all-in = எல்லாக் காய்களும் நடுக் கட்டத்தில் இல்லை
problem-refused-too-small-for-twins = ஜோடிக்கு { $throw } போதாது
problem-refused-odd-for-gatti = { $throw } ஒற்றைப்படை எண்; கட்டி நகராது
problem-refused-gate-shut = உள் சுற்று மூடியுள்ளது
problem-refused-overshoots = { $by } படி அதிகம்
problem-refused-before-start = தொடக்கத்தைத் தாண்டிப் பின்னே போகிறது
problem-refused-blocked = { $on } கட்டத்தில் வழி மறிக்கப்பட்டுள்ளது
problem-refused-crowded = { $square } கட்டத்தில் சொந்தக் காய் உள்ளது
problem-refused-castle = { $on } கட்டத்தில் எதிரி உள்ளார்
problem-refused-in-a-stack = { $square } இல் உள்ள அடுக்கு சேர்ந்தே நகரும்
problem-refused-full = { $square } நிரம்பிவிட்டது
problem-refused-barrier = { $on } இல் ஓர் அரண்
problem-refused-rival-twins = { $square } கட்டத்தில் எதிரியின் ஜோடி உள்ளது
problem-refused-no-join-there = இது ஜோடி சேரும் கட்டம் அல்ல
problem-refused-not-offered = இது வீட்டு விதி தரும் நகர்வு அல்ல
problem-refused-no-twins = இந்த விதிகளில் ஜோடி இல்லை
problem-refused-no-pair = { $square } கட்டத்தில் இரண்டு காய்கள் இல்லை
problem-refused-house-rule = வீட்டு விதி
problem-move-not-listed = ஆடுபவர் { $index } என்ற இடத்திலுள்ள நகர்வைத் தேர்ந்தெடுத்தார்; இருப்பவை { $count } மட்டுமே

## Scripts: limits and impossible answers

problem-no-piece-to-send = அனுப்புவதற்கு இருக்கை { $seat }-இன் காய் எதுவும் படி { $from }-இல் இல்லை
problem-bonus-after-turn = முறை முடிந்துவிட்டது; அதனால் `after` மட்டுமே வெகுமதி தர முடியும்
problem-effect-by-name = `{ $function }` ஐ அதன் பெயராலேயே அழைக்க வேண்டும்
problem-hand-lacks-throws = [{ $hand }] என்ற கையில் { $throws } இல்லை
problem-no-piece-to-move = நகர்த்துவதற்கு இருக்கை { $seat }-இன் காய் எதுவும் படி { $from }-இல் இல்லை
problem-memory-not-counted = இந்த மென்பொருளில் நிரல்களின் நினைவக வரம்பைக் கட்டுப்படுத்த முடியாது
problem-wrap-allocator = அதன் global allocator-ஐ thayam::CountingAllocator-இல் பொதியுங்கள்
problem-trust-scripts = அல்லது, நம்பகமான நிரல்களுக்கு thayam::allow_scripts_without_memory_limits()-ஐ அழையுங்கள்
problem-no-address-space = ஒரு நிரலுக்கு ஒவ்வொரு இழையிலும் { $needed } MB முகவரி இடம் வேண்டும்; கணினி அதைத் தர மறுக்கிறது
problem-raise-address-limit = `ulimit -v unlimited` போன்றவற்றால் வரம்பை உயர்த்துங்கள், அல்லது இழைகளைக் குறையுங்கள்
problem-per-call = ஓர் அழைப்புக்கு
problem-per-turn = ஒரு முறைக்கு
problem-find-endless-loop = முடிவே இல்லாத சுழற்சி உள்ளதா என்று பாருங்கள்
problem-limit-operations = { $period } { $count } செயல்கள்
problem-limit-memory = { $megabytes } MB நினைவகம்
problem-keep-less-data = குறைவான தரவை வைத்திருங்கள்
problem-limit-copying = { $period } { $megabytes } MB நினைவக நகல்
problem-copy-less = பெரிய array, map-களை அடிக்கடி நகலெடுக்காதீர்கள்
problem-limit-time = { $period } { $time } செயலி நேரம்
problem-limit-states = { $period } தேடிய அல்லது பட்டியலிட்ட { $count } நிலைகள்
problem-ask-once = ஒரு தடவை கேட்டு, விடையை வைத்துக்கொள்ளுங்கள்
problem-limit-engine-time = { $period } ஆட்டப் பொறியின் { $time } செயலி நேரம்
problem-limit-recursion = தன்னழைப்பின் ஆழம்
problem-find-endless-recursion = முடிவின்றித் தன்னையே அழைக்கும் சார்பு உள்ளதா என்று பாருங்கள்
problem-limit-size = அளவு: ஒரு மதிப்பில் { $items } உறுப்புகள் அல்லது { $bytes } பைட் உரை
problem-limit-printing = { $period } அச்சிட்ட { $max_printed_lines } வரிகள்
problem-print-less = குறைவாக அச்சிடுங்கள்
problem-limit-leak = கசிந்த நினைவகம்: ஓர் அழைப்பில் { $kilobytes } KB
problem-avoid-closure-cycle = closure பயன்படுத்தும் மாறியிலேயே அதைச் சேமிக்காதீர்கள்
problem-script-limit = நிரல் இந்த வரம்பைத் தாண்டியது: { $limit }

## Scripts: faults while running

problem-script-reference = நிரல்கள் பயன்படுத்தக்கூடியவை கையேட்டில் உள்ளன
problem-condition-not-flag = நிபந்தனை true அல்லது false ஆக இருக்க வேண்டும்
problem-compare-it = `m.cuts > 0` போல ஒப்பிடுங்கள்
problem-position-as-key = map-இன் சாவிகள் உரையாக இருக்க வேண்டும்; இது ஒரு நிலை
problem-use-position-key = known[position.key] போல அதன் key-ஐப் பயன்படுத்துங்கள்
problem-read-only-value = ஆட்டத்தின் மதிப்புகளை மாற்ற முடியாது
problem-keep-new-value = புதிய மதிப்பை ஒரு மாறியில் வையுங்கள்; on_throw-இல் #{"{"} value: 6 {"}"} போன்ற map-ஐத் திருப்புங்கள்
problem-no-map-property = இந்த map-இல் { $name } என்ற பண்பு இல்லை
problem-check-property-spelling = எழுத்துப் பிழை உள்ளதா என்று பாருங்கள்; அது இல்லாமலும் இருக்கலாம் என்றால் ?? மூலம் மாற்று மதிப்பு கொடுங்கள், அல்லது `"name" in map` என்று சோதியுங்கள்
problem-this = இது
problem-closure-data-race = ஒரு மாறியில் method இயங்கும்போதே closure அந்த மாறியைப் பயன்படுத்துகிறது
problem-run-on-copy = method-ஐ நகலில் இயக்குங்கள்: let copy = list; copy.map(…)
problem-index-out-of-bounds = { $length } உறுப்புகள் உள்ள array-இல் { $index } என்ற இடம் இல்லை
problem-check-length = முதல் உறுப்பு 0 இல் உள்ளது; இடத்தை முதலில் .len() உடன் ஒப்பிடுங்கள்
problem-division-by-zero = சுழியால் வகுக்க முடியாது
problem-check-divisor = வகுக்கும் எண் 0 அல்ல என்று முதலில் சோதியுங்கள்
problem-script-failed = நிரல் தோல்வியடைந்தது: { $error }
problem-no-variable = { $name } என்ற மாறி இல்லை
problem-top-level-variable = மேல்மட்ட மாறி { $name } சார்புகளுக்குத் தெரியாது
problem-make-constant = அதை `const` ஆக்குங்கள்; ஆட்டத்தின்போது மாறுபவற்றுக்கு எதிராளி remember(), recall() பயன்படுத்தலாம்
problem-declare-with-let = புதிய மாறி `let` என்று தொடங்கும்: let { $name } = …
problem-lower-case-flags = true, false இரண்டையும் சிறிய எழுத்தில் எழுதுங்கள்
problem-write-unit = ஒன்றுமில்லை என்பதை () என்று எழுதுங்கள்
problem-plain-maths = abs(x), max(a, b) போன்ற சாதாரணச் சார்புகளை எழுதுங்கள்
problem-function-scope = ஒரு சார்புக்கு அதன் அளவுருக்கள், சொந்த மாறிகள், மேல்மட்ட மாறிலிகள் மட்டுமே தெரியும்
problem-unsortable = இந்த உறுப்புகளுக்கு இயல்பான வரிசை இல்லை
problem-give-comparer = moves.sort(|a, b| b.value - a.value) போல sort-க்கு ஓர் ஒப்பீட்டுச் சார்பு கொடுங்கள்
problem-closure-arguments = இந்த closure ஏற்காத மதிப்புகள்: ({ $arguments }
problem-closure-parameters = sort-இன் ஒப்பீட்டுச் சார்பு |a, b| a.to - b.to போல இரண்டு உறுப்புகளை ஏற்கும்; map, filter ஒன்றை ஏற்கும்
problem-no-function = { $call } என்ற சார்பு இல்லை
problem-write-power = அடுக்கை `**` என்று எழுதுங்கள்
problem-check-arguments = அதற்குக் கொடுக்கும் மதிப்புகளின் எண்ணிக்கையையும் வகைகளையும் சரிபாருங்கள்
problem-call-closure = மாறியிலுள்ள closure-ஐ { $name }.call(…) என்று அழையுங்கள்
problem-no-property = { $owner }-க்கு { $name } என்ற பண்பு இல்லை
problem-array-properties = array-க்கு .len() உண்டு; [0] மூலம் ஓர் உறுப்பை எடுங்கள், அல்லது `for` மூலம் ஒவ்வொன்றாகப் பாருங்கள்
problem-unit-properties = இது வெற்று மதிப்பு, எதுவும் கிடைக்காத தேடல் தருவது போல; முதலில் () ஆ என்று சோதியுங்கள், அல்லது ?. எழுதுங்கள்
problem-its-properties = அதன் பண்புகள்: { $properties }
problem-unchangeable = { $what } ஒரு மாறிலியையோ, method இயங்கிக்கொண்டிருக்கும் மதிப்பையோ மாற்றிவிடும்
problem-change-a-variable = `let` மூலம் அதை ஒரு மாறியில் நகலெடுத்து, அதை மாற்றுங்கள்

## Scripts: syntax and imports

problem-habit-python = இது Python போல உள்ளது; நிரல்கள் rhai மொழியில்: சார்பு `fn` என்று தொடங்கும், {"{"} அடைப்புகள் {"}"} கொண்டிருக்கும்
problem-habit-function = சார்பு `fn` என்று தொடங்கும்
problem-habit-variable = மாறி வெறும் `let` என்று தொடங்கும்
problem-habit-loop = சுழற்சியை `for i in 0..n {"{"} … {"}"}` என்று எழுதுங்கள்
problem-habit-increment = rhai-இல் ++ இல்லை; n += 1 என்று எழுதுங்கள்
problem-habit-decrement = rhai-இல் -- இல்லை; n -= 1 என்று எழுதுங்கள்
problem-habit-strict-equality = ==, != கொண்டு ஒப்பிடுங்கள்
problem-habit-ternary = rhai-இல் `a ? b : c` இல்லை; if a {"{"} b {"}"} else {"{"} c {"}"} என்று எழுதுங்கள்
problem-habit-elif = `else if` என்று எழுதுங்கள்
problem-habit-guard = switch-இன் `_` கிளைக்கு நிபந்தனை கிடையாது; `if`-ஐ அதன் => குறிக்குப் பின் எழுதுங்கள்
problem-habit-cast = .to_float() அல்லது .to_int() மூலம் மாற்றுங்கள்
problem-habit-logic = and, or, not என்பவற்றுக்கு &&, ||, ! எழுதுங்கள்
problem-habit-comment = குறிப்புரை // என்று தொடங்கும்
problem-habit-quotes = உரை "இரட்டை மேற்கோளுக்குள்" வரும்
problem-outside-sandbox = `{ $word }` நிரல்களுக்கான வரம்புக்கு வெளியே உள்ளது
problem-sandbox-lacks = நிரலுக்குக் கடிகாரம் இல்லை; இயங்கும்போது புதிய நிரலை உருவாக்க முடியாது; இறக்குமதி செய்யும் கூறுகளைத் தவிரக் கோப்புகளும் இல்லை
problem-other-language = இது { $language }, rhai அல்ல
problem-write-in-rhai = நிரலை rhai மொழியில் எழுதுங்கள்
problem-play-as-program = JSON வரிகளில் பேசும் வெளி நிரல் "exec:python3 bot.py" என்பது போல ஆடலாம்
problem-throw-is-keyword = `throw` rhai-இன் ஒதுக்கிய சொல்; எதற்கும் பெயராக முடியாது. ஒரு நகர்வின் எண் `.value`
problem-find-missing-sign = இங்கேயும் இதற்குச் சற்று முன்னும் ; ) {"}"} விடுபட்டுள்ளதா என்று பாருங்கள்
problem-missing-token = இங்கே `{ $token }` இருக்க வேண்டும் ({ $purpose })
problem-incomplete-script = நிரல் முழுமையாக இல்லை
problem-invalid-rhai = இது சரியான rhai அல்ல: { $error }
problem-habit-bare-point = பின்னம் இலக்கத்தில் தொடங்கும்: .5 அல்ல, 0.5 என்று எழுதுங்கள்
problem-habit-assignment = `if x == 0` போல == கொண்டு ஒப்பிடுங்கள்; ஒற்றை = மதிப்பை இருத்தும்
problem-import-outside-sandbox = { $cause } நிரல்களுக்கான வரம்புக்கு வெளியே உள்ளது
problem-too-many-modules = நிரல் { $max_modules } கூறுகள் என்ற வரம்பைத் தாண்டுகிறது
problem-merge-modules = அவற்றில் சிலவற்றை ஒன்றாக்குங்கள்
problem-module-backslash = கூறின் பாதையில் பின்சாய்வுக்கோடு உள்ளது
problem-write-slashes = கோப்புறைகளுக்கு இடையே / எழுதுங்கள்
problem-module-place = கூறு என்பது அதை இறக்குமதி செய்யும் கோப்பின் கோப்புறையிலோ அதன் கீழோ உள்ள .rhai கோப்பு
problem-importing = { $name } கூறை இறக்குமதி செய்வது
problem-import-form = இப்படி எழுதுங்கள்: import "danger" as danger;
problem-unplain-import = நேரடியான பாதையும் பெயரும் இல்லாத import
problem-unplain-module-path = கூறின் பாதை இரட்டை மேற்கோளுக்குள் சாதாரண உரையாக இருக்க வேண்டும்
problem-importing-link = { $link } என்ற இணைப்பின் வழியே இறக்குமதி செய்வது
problem-replace-link = அதன் இடத்தில் ஒரு நகலை வையுங்கள்
problem-no-module = { $file } என்ற கூறு இல்லை
problem-check-module-name = பெயரைச் சரிபாருங்கள்; கூறு அதை இறக்குமதி செய்யும் கோப்பின் அருகிலோ கீழோ இருக்க வேண்டும்
problem-constant-closure = { $name } என்ற மாறிலியில் வெளி மாறிகளைப் பயன்படுத்தும் closure உள்ளது
problem-write-as-function = அதை `fn` கொண்டு சார்பாக எழுதுங்கள்
problem-no-answer = `{ $function }` விடை எதுவும் தரவில்லை
problem-rhai-failed = வரம்பை மீறிய ஒரு மதிப்பால் rhai-இன் சொந்தச் சார்பு ஒன்று தோல்வியடைந்தது
problem-find-huge-value = மிகப் பெரிய மதிப்போ NaN-ஓ உள்ளதா என்று பாருங்கள்

## Scripts: hooks and their answers

problem-label-move = நகர்வு
problem-label-position = நிலை
problem-label-hand = கை
problem-label-note = குறிப்பு
problem-destination-is-a-hook = `destination` ஒரு கொக்கி; துணைச் சார்புக்கு வேறு பெயர் வேண்டும்
problem-offer-what-is-there = turn.hand-இலுள்ள எண்களையும் position.mine-இலுள்ள காய்களையும் மட்டுமே offer-இல் கொடுங்கள்
problem-look-before-sending = காயை அனுப்பும் முன் நிலையைப் பாருங்கள்
problem-call-effect-directly = `Fn` வழியாக அல்லாமல் அதை நேரடியாக அழையுங்கள்
problem-impossible-answer = `{ $hook }` நடக்க முடியாததைக் கேட்கிறது: { $cause }
problem-nothing = வெற்று மதிப்பு
problem-wrong-answer-type = `{ $function }` தவறான வகை விடையைத் தந்தது: { $given }
problem-return-this = திருப்ப வேண்டியது: { $wanted }
problem-answer-out-of-range = `{ $function }` வரம்புக்கு வெளியே உள்ள விடையைத் தந்தது: { $given }
problem-wanted-throw-map = () அல்லது #{"{"} value: 5, again: false {"}"} போன்ற map; value 0 முதல் { $max_throw } வரை
problem-unknown-throw-key = `on_throw` தரும் map-இல் { $key } என்ற தெரியாத சாவி உள்ளது
problem-wanted-hand = () அல்லது அதிகபட்சம் { $max_throws_a_turn } எண்கள் கொண்ட array; ஒவ்வொன்றும் 1 முதல் { $max_throw } வரை
problem-wanted-objection = அனுமதிக்க true அல்லது (); மறுக்க அதன் காரணம், உரையாக
problem-empty-reason = `{ $hook }` வெற்றுக் காரணத்தைத் தந்தது
problem-wanted-several = (), { $what }, அல்லது அவற்றில் அதிகபட்சம் { $most } கொண்ட array
problem-wanted-victim = அதற்குக் கொடுத்த காய்களில் ஒன்று
problem-wanted-given-victims = அதற்குக் கொடுத்த காய்கள் மட்டும், ஒவ்வொன்றும் ஒரு தடவை
problem-wanted-destination = 1 முதல் { $centre } வரை ஒரு படி; வழக்கமான படிக்கு ()
problem-wanted-winner = 1 முதல் { $seats } வரை ஓர் இருக்கை எண், "draw", அல்லது ஆட்டம் தொடர ()
problem-needs-position = `move.{ $property }` நிலையைப் பொறுத்தது; அதனால் இங்கே அது தெரியாது
problem-nothing-to-say = `say` க்கு வெற்றுச் சொல் கொடுக்கப்பட்டது
problem-no-bonus = வெகுமதி 1 முதல் { $max_throw } கட்டம் வரை இருக்கலாம்; { $steps } அல்ல
problem-victims-in-after = `position` ஐ இரண்டாவது அளவுருவாக எடுத்தால் `after` க்கு அது தெரியும்
problem-victims-unknown = `move.victims` இங்கே தெரியாது
problem-take-position = இரண்டாவது அளவுருவாக `position` எடுத்தால் `allow`, `after` இரண்டுக்கும் அது தெரியும்
problem-misplaced-effect = இங்கே இதற்கு எந்த விளைவும் இருக்க முடியாது
problem-effects-belong = விளைவுகளை `after` அல்லது `after_turn`-இலும், offer-களை `more_moves`-இலும் உருவாக்குங்கள்
problem-offers = offer-களை
problem-effects = விளைவுகளை
problem-too-many-effects = கொக்கியின் ஓர் அழைப்பில் இது { $most }-க்கும் மேற்பட்ட { $what } உருவாக்குகிறது
problem-make-fewer-effects = குறைவாக உருவாக்குங்கள்; திருப்பினாலும் திருப்பாவிட்டாலும் ஒவ்வொன்றும் கணக்கில் வரும்
problem-playable-outside-allow = playable-ஐ `allow` மட்டுமே கேட்க முடியும்
problem-counter-out-of-range = `{ $name }` 0 முதல் { $most } வரையே எண்ணும்; அது { $count } ஆக முடியாது
problem-keep-count-in-range = min(count, { $most }) போல வரம்புக்குள் வையுங்கள்
problem-game-at-top-level = மேல்மட்டத்தில் ஆட்டம் தெரியாது; இதை ஒரு சார்புக்குள் செய்யுங்கள்
problem-no-seat = இருக்கை { $number } இல்லை; இருக்கைகள் 1 முதல் { $seats } வரை
problem-no-throw-named = { $throw } என்பது ஓர் எண்ணும் அல்ல, இந்தத் தாயத்தின் எண்ணின் பெயரும் அல்ல
problem-no-throw = { $value } என்ற எண் இல்லை; எண்கள் 1 முதல் { $max_throw } வரை, பின்னோக்கி -1 முதல் -{ $back } வரை
problem-set-until-cut = moves.until_cut ஐ "wait" அல்லது "lap" என்று அமையுங்கள்
problem-no-gate-to-shut = இந்த விதிகளில் வாசல் இல்லை
problem-cut-mark-reserved = `cut` என்ற குறி இயந்திரத்தினுடையது; open_gate அல்லது shut_gate ஐப் பயன்படுத்துங்கள், அல்லது உங்கள் குறிகளை `const MARKS` இல் பட்டியலிடுங்கள்
problem-offer-form = ஒரு `offer` 1 முதல் { $max_spent } எண்களை 1 முதல் { $max_pieces } காய்களுக்குச் செலவிடும்: offer([2, 3], from, 5) அல்லது offer(4, [[from, 1], [other, 3]]) போல
problem-no-step = படி { $number } இல்லை; படிகள் 0 முதல் { $home } வரை
problem-no-square = இந்தப் பலகையில் { $name } என்ற கட்டம் இல்லை
problem-declare-counters = வீட்டு விதிகள் தம் எண்ணிகளை `const COUNTERS`-இல் எழுதி, `set_count` மூலம் மாற்றும்
problem-declare-marks = வீட்டு விதிகள் தம் குறிகளை `const MARKS`-இல் எழுதும்
problem-no-counter = { $name } என்ற எண்ணி இல்லை; { $remedy }
problem-no-mark = { $name } என்ற குறி இல்லை; { $remedy }
problem-those-declared = இந்த விதிகளில் இருப்பவை { $names }; { $remedy }
problem-no-to-json = `to_json` நிரல்களுக்கான வரம்புக்கு வெளியே உள்ளது; `to_string` map-ஐக் காட்டும்
problem-empty-padding = வெற்று உரையால் நிரப்புவது முடிவின்றி எல்லா வரம்புகளையும் தாண்டும்
problem-comparer-answer = sort-இன் ஒப்பீட்டுச் சார்பு ஓர் எண்ணையோ, "முதலில் வரும்" என்பதற்கு true-ஐயோ தர வேண்டும்
problem-no-hook = இந்த நிரலில் கொக்கி எதுவும் இல்லை; அதனால் அது எதையும் மாற்றாது
problem-define-a-hook = { $hooks } என்பவற்றில் ஒன்றை வரையறுங்கள்; நிரல் தன் கொக்கிகளைத் தானே அழைப்பதில்லை
problem-misspelt-hook = `{ $name }` கொக்கி அல்ல; அதை எதுவும் அழைக்கவும் இல்லை
problem-did-you-mean-hook = `{ $meant }` என்று எழுத நினைத்தீர்களா? இல்லையெனில் அதை அழையுங்கள் அல்லது நீக்குங்கள்
problem-wrong-hook-form = இந்த வடிவில் `{ $name }` கொக்கி ஆகாது
problem-hook-forms = அதை ஒரு தடவை மட்டும், { $forms } என்று வரையறுங்கள்
problem-marks-form = "cut" அல்லாத, சிறிய எழுத்திலான வெவ்வேறு குறுஞ்சொற்களை அதிகபட்சம் { $max_script_marks } எழுதுங்கள்: ["tired"] போல
problem-invalid-marks = MARKS குறிப் பெயர்களின் பட்டியல் அல்ல
problem-counters-form = குறிகள் அல்லாத, சிறிய எழுத்திலான குறுஞ்சொற்களை அதிகபட்சம் { $max_counters } கொடுங்கள்; ஒவ்வொன்றுக்கும் 1 முதல் { $max_count } வரை உச்ச எண்ணிக்கையோடு: #{"{"} cuts: 3 {"}"} போல
problem-invalid-counters = COUNTERS எண்ணிகளின் map அல்ல
problem-hidden-unknown = HIDDEN இல் உள்ள { $name } இந்த நிரலின் குறியோ எண்ணியோ அல்ல

## Scripts: faults found by reading

problem-import-cycle = இறக்குமதிகள் சுழலாகச் சுற்றுகின்றன: { $cycle }
problem-split-module = அவற்றுக்குப் பொதுவானதைத் தனிக் கூறுக்கு மாற்றுங்கள்
problem-no-import-folder = { $path } கூறை இறக்குமதி செய்ய இந்த நிரலுக்குச் சொந்தக் கோப்புறை இல்லை
problem-entry-with-modules = போட்டியில், கூறுகள் கொண்ட நிரல் ஒரு துணைக் கோப்புறையாக இருக்கும்; தனியாக ஆட அதன் நிரலின் பெயரைக் கொடுங்கள்
problem-module-name-twice = இரண்டு கூறுகளுக்கு { $name } என்ற ஒரே பெயர் உள்ளது
problem-name-each-module = `as`-க்குப் பின் ஒவ்வொன்றுக்கும் தனிப் பெயர் கொடுங்கள்
problem-export-as = இங்கே `export … as` மூலம் பெயர் மாற்ற முடியாது
problem-rename-by-constant = const NEW = OLD; என்று எழுதுங்கள்
problem-not-in-module = `{ $alias }` கூறில் { $name } என்ற சார்போ மாறிலியோ இல்லை
problem-define-in-module = அதை அந்தக் கோப்பில் வரையறுங்கள்
problem-script-square-on-no-track = இந்த விதிகளில் { $square } எந்தப் பாதையிலும் இல்லை; அங்கே எந்தக் காயும் நிற்காது
problem-see-board = இந்த விதிகளின் பலகையைப் பாருங்கள்
problem-choose-and-score = `choose`, `score` இரண்டும் உள்ளன; அதனால் `score` ஒருபோதும் அழைக்கப்படாது
problem-the-hooks = { $hooks } ஆகிய கொக்கிகள்
problem-never-called = { $name } ஒருபோதும் அழைக்கப்படுவதில்லை
problem-call-or-remove = அதை அழையுங்கள் அல்லது நீக்குங்கள்; ஆட்டம் அழைப்பவை { $entries } மட்டுமே
problem-no-arguments = எதுவும் இல்லை
problem-one-argument = 1 மதிப்பு
problem-arguments = { $count } மதிப்புகள்
problem-no-such-overload = இவற்றை ஏற்கும் { $name } என்ற சார்பு இல்லை: { $given }
problem-check-method-arguments = அதற்குக் கொடுக்கும் மதிப்புகளின் எண்ணிக்கையையும் வகைகளையும் சரிபாருங்கள்; method-இல் புள்ளிக்கு முன் உள்ளதே முதல் மதிப்பு
problem-swapped-signs = `={ $sign }` பழைய மதிப்பை மாற்றிவிடும்; அது தொலைந்துபோகும்
problem-order-signs = `{ $sign }=` என்று எழுதுங்கள், அல்லது குறிகளுக்கு இடையே இடைவெளி விடுங்கள்
problem-change-to-fresh-array = `.{ $name }` ஒவ்வொரு தடவையும் புதிய array தரும்; அதில் `{ $method }` செய்யும் மாற்றம் தொலைந்துபோகும்
problem-keep-in-variable = அதை ஒரு மாறியில் வையுங்கள்: let { $name } = { $root }.{ $name }; { $name }.{ $method }(…);
problem-change-to-constant = `{ $root }` என்ற மாறிலியை மாற்ற முடியாது
problem-change-a-copy = நகலை மாற்றுங்கள்: let copy = { $root };
problem-not-numbers = `{ $function }` எண்களின் array-ஐயே ஏற்கும்; இதில் இருப்பது { $found }
problem-map-to-numbers = முதலில் எண்களாக மாற்றுங்கள்: pieces.map(|piece| piece.step).{ $function }() போல
problem-sum-too-large = கூட்டுத்தொகை முழு எண்ணுக்குள் அடங்காத அளவு பெரியது
problem-answers-with-removed = `{ $method }` தான் நீக்கியதைத் தரும்; அதுவே சார்பின் விடையாகிவிடும்
problem-return-after-removing = அதன் பின் `{ $name }`-ஐத் திருப்புங்கள்: { $name }.{ $method }(…); return { $name };
problem-write-filter = `filter` எழுதுங்கள்; அது மீதமிருப்பதைத் தரும். அல்லது அணியை ஒரு மாறியில் வைத்து அதைத் திருப்புங்கள்
problem-square-form = கட்டம் என்பது "e1" போன்ற பெயர்; பலகைக்கு வெளியே உள்ள காய்க்கு "home"
problem-compared-with-no-square = { $text } ஒரு கட்டத்தோடு ஒப்பிடப்படுகிறது; அந்தப் பெயரில் கட்டம் இல்லை
problem-capitals-never-match = { $text }-இலுள்ள பெரிய எழுத்துகள் கட்டத்தின் பெயரோடு ஒருபோதும் பொருந்தாது
problem-write-lower-case = { $text } என்று சிறிய எழுத்தில் எழுதுங்கள்
problem-lost-map-key = map-இன் { $key } என்ற சாவி எந்தக் கட்டத்தோடும் பொருந்தாது
problem-respell-key = சாவியை { $usual } என்று எழுதுங்கள்
problem-dropped-comparison = சார்பின் கடைசி மதிப்பே அதன் விடை; அதனால் இந்த ஒப்பீடு வீணாகிறது
problem-assign-or-return = மதிப்பை இருத்த ஒரே `=` எழுதுங்கள்; விடையாகத் தர அதன் முன் `return` எழுதுங்கள்
problem-dropped-value = சார்பின் கடைசி மதிப்பே அதன் விடை; அதனால் இந்த மதிப்பு வீணாகிறது
problem-return-or-assign = அதன் முன் `return` எழுதுங்கள், அல்லது ஒரு மாறியில் வையுங்கள்
problem-hidden-variable = `let` இரண்டாவது `{ $name }`-ஐ உருவாக்குகிறது; அதை எதுவும் படிப்பதில்லை
problem-leave-out-let = முதல் `{ $name }`-ஐ மாற்ற `let`-ஐ நீக்குங்கள்
problem-dropped-copy = `{ $method }` எதையும் மாற்றாமல் புதிய array தரும்; அந்த array வீணாகிறது
problem-keep-copy = அதன் முன் `return` எழுதுங்கள், அல்லது `all = all.{ $method }(…)` போல வைத்துக்கொள்ளுங்கள்
problem-lost-return = இந்த `return` closure-ஐ விட்டு மட்டுமே வெளியேறும்; அதன் மதிப்பை `for_each` விட்டுவிடும்
problem-loop-or-find = `for` சுழற்சி எழுதுங்கள், அல்லது `find` பயன்படுத்துங்கள்
problem-lost-effect = இது திருப்பப்படுவதே இல்லை; அதனால் எந்த விளைவும் தராது
problem-return-effect = கொக்கியிலிருந்து அதைத் திருப்புங்கள்
problem-hook = கொக்கி
problem-function = சார்பு
problem-return-from-hook = ஆட்டம் கொக்கியின் விடையை மட்டுமே பார்க்கும்; `{ $name }`-ஐயோ அதிலிருந்து உருவாக்கியதையோ திருப்புங்கள்
problem-return-changed-parameter = `{ $name }`-ஐத் திருப்புங்கள்; அழைப்பவர் `all = add(all)` போல அதை வைத்துக்கொள்ளட்டும்
problem-change-to-result = `{ $method }` மாற்றும் மதிப்பு எந்த மாறியிலும் இல்லை; அதனால் மாற்றம் தொலைந்துபோகும்
problem-keep-result = முதலில் அந்த மதிப்பை ஒரு மாறியில் வையுங்கள்
problem-loop = சுற்று
problem-change-by-index = `all[i] = …` போல அணியையே மாற்றுங்கள், அல்லது `map` பயன்படுத்துங்கள்
problem-new-variable = புதிய மாறி
problem-change-the-original = பின்னர் `{ $name }`-ஐப் பயன்படுத்துங்கள், அல்லது மூலத்தையே மாற்றுங்கள்
problem-lost-change = { $receiver } பெறுவது நகலையே; அதனால் `{ $name }`-இல் செய்யும் இந்த மாற்றம் தொலைந்துபோகும்
problem-give-default = ?? மூலம் மாற்று மதிப்பு கொடுங்கள்
problem-condition-of-other-kind = நிபந்தனை true அல்லது false ஆக இருக்க வேண்டும்; இது { $kind }
problem-square-spelt-twice = { $left }, { $right } இரண்டும் ஒரே கட்டம்; ஆனால் ஒரே உரை அல்ல
problem-lower-case-squares = கட்டங்களைச் சிறிய எழுத்தில் எழுதுங்கள்
problem-script-too-long = நிரல் 65,000 வரிகள், அல்லது ஒரு வரியில் 65,000 எழுத்துகள் என்ற வரம்பைத் தாண்டுகிறது
problem-reflow-script = நீண்ட வரிகளைப் பிரியுங்கள், அல்லது குறுகிய வரிகளை இணையுங்கள்
problem-sandbox-name = `{ $name }` என்ற பெயர் ஆட்டப் பொறிக்கு ஒதுக்கப்பட்டது
problem-rename-function = சார்புக்கு வேறு பெயர் கொடுங்கள்
problem-settling-limit = `{ $hook }`-இன் விடைகளை முன்கூட்டியே கணக்கிடுவது { $count } செயல்கள் என்ற வரம்பைத் தாண்டுகிறது
problem-simplify-hook = அதை எளிதாக்குங்கள்; அல்லது `position` அளவுருவைக் கொடுங்கள், அப்போது ஆட்டத்தின்போதே அது கேட்கப்படும்
problem-add-constant = அதன் மேல்மட்டத்தில் ஒன்றைச் சேருங்கள்: const FEAR = 1.0; போல
problem-no-constant = { $script }-இல் { $name } என்ற மாறிலி இல்லை
problem-a-function = ஒரு சார்பு
problem-compare-function = ஒவ்வொன்றையும் ஒரு சார்பால் சோதிக்க `contains` அல்ல, `some` எழுதுங்கள்
problem-a-flag = true அல்லது false
problem-some-text = உரை
problem-a-range = ஒரு வீச்சு
problem-an-array = ஓர் array
problem-a-map = ஒரு map
problem-a-value = ஒரு மதிப்பு
problem-mismatched-comparison = இங்கே ஒப்பிடப்படுபவை { $left }, { $right }; இவை ஒருபோதும் பொருந்தாது
problem-unordered-comparison = { $left }, { $right } இவற்றில் பெரியது சிறியது என்று இல்லை
problem-none-yet = "இன்னும் இல்லை" என்பதற்கு மாறியை `()` என்று தொடங்கி, `== ()` என்று சோதியுங்கள்
problem-compare-or-none-yet = { $how }; { $none_yet }
problem-none-yet-or-compare = { $none_yet }; இல்லையெனில், { $how }
problem-compare-array = ஓர் உறுப்பைத் தேட `item in array` என்றும், எண்ண array.len() என்றும் எழுதுங்கள்
problem-compare-property = { $properties } போன்ற அதன் பண்பு ஒன்றை ஒப்பிடுங்கள்
problem-compare-square = அதன் .name, .file, .rank, .ring அல்லது .safe-ஐ ஒப்பிடுங்கள்
problem-compare-map = map-இன் பண்பு ஒன்றை ஒப்பிடுங்கள்
problem-compare-flag = true, false மதிப்பை `if m.safe` போல நேரடியாகச் சோதியுங்கள்; எண்ணிக்கையை `m.cuts > 0` போல எண்ணோடு ஒப்பிடுங்கள்
problem-compare-steps = `m.to`, `rules().home` போன்ற படிகள் எண்கள்; `m.square` என்பது "e1", "home" போன்ற உரை

## Who takes a seat

problem-not-a-literal = { $text } எண்ணோ true, false-ஓ அல்ல
problem-constants-form = மாறிலிகளை mine.rhai:FEAR=2:LURK=0.5 போல அமையுங்கள்
problem-no-constants = `{ $name }` நிரல் அல்ல; அதனால் அதற்கு மாறிலிகள் இல்லை
problem-external-bot-not-here = { $name } ஒரு வெளி நிரல்; அதை இங்கிருந்து தொடங்க முடியாது
problem-name-bot-at-start = ஆட்டத்தைத் தொடங்கும்போதே அதன் பெயரைக் கொடுங்கள்
problem-give-script-or-name = ஒரு .rhai கோப்பின் பாதையைக் கொடுங்கள், அல்லது { $names }
problem-no-such-opponent = { $name } என்ற எதிராளியோ நிரல் கோப்போ இல்லை

## Saves

problem-damaged-save = சேமித்த இந்த ஆட்டம் சேதமடைந்துள்ளது அல்லது திருத்தப்பட்டுள்ளது: { $cause }
problem-undo-save-edit = மாற்றத்தைத் திரும்பப் பெறுங்கள், அல்லது கோப்பின் வேறு நகலைப் பயன்படுத்துங்கள்
problem-save-block-changed = இந்த வரிக்கு மேலுள்ள { $what } பகுதி சேமித்த பின் மாறியுள்ளது
problem-save-rules = விதிகள்
problem-save-script-count = இந்த விதிகளில் ஒரு நிரல் கூடியுள்ளது அல்லது குறைந்துள்ளது
problem-save-player = ஆடுபவர்
problem-save-start = தொடக்கம்
problem-save-events = நிகழ்வுகள்
problem-not-a-save = இது சேமித்த ஆட்டம் அல்ல: இதில் `format` வரி இல்லை
problem-name-a-save = `save` எழுதிய கோப்பின் பெயரைக் கொடுங்கள்
problem-save-too-new = இந்தச் சேமிப்பின் வடிவம் { $newer }; இந்தப் பதிப்பு படிப்பது { $newest_format } வரையே
problem-install-newer = thayam-இன் புதிய பதிப்பை நிறுவுங்கள்
problem-unknown-save-format = இந்த வடிவத்தை எந்தப் பதிப்பும் எழுதியதில்லை
problem-unknown-edition = { $edition } என்ற விதிப் பதிப்பு இந்த வெளியீட்டுக்குத் தெரியாது
problem-unknown-player-kind = { $kind } என்ற வகை ஆடுபவர் இல்லை
problem-invalid-seed = விதை ஓர் எண் அல்ல
problem-unknown-dice-kind = { $kind } என்ற வகைத் தாயக்கட்டை இல்லை
problem-too-many-reloads = அது { $max_blocks } மறு ஏற்றங்கள் என்ற வரம்பைத் தாண்டுகிறது
problem-save-without-rules = அதில் விதிகள் இல்லை
problem-save-without-player = ஓர் இருக்கைக்கு ஆடுபவர் இல்லை
problem-unknown-event = { $line } இந்த ஆட்டத்தின் நிகழ்வு அல்ல
problem-other-throws = இங்கே விதை தரும் எண்கள் { $thrown }
problem-other-position = இந்த முறையின் நகர்வுகள் { $reached } என்ற நிலைக்குக் கொண்டுசெல்கின்றன
problem-wrong-entrant-count = விதிப்படி { $seats } இருக்கைகள்; ஆடுபவர்கள் { $entrants } பேர்
problem-no-such-seat = இந்த விதிகளில் இருக்கை { $seat } இல்லை
problem-home-by-other-track = ஒரு காய் வேறு நீளமுள்ள பாதையில் ஏற்கெனவே பழமாகிவிட்டது
problem-hand-of-other-dice = கையில் { $throw } உள்ளது; புதிய தாயக்கட்டையில் அது இல்லை
problem-save-too-large = இந்த ஆட்டம் சேமிப்பின் வரம்பான { $limit } MB அல்லது { $max_blocks } மறு ஏற்றங்களைத் தாண்டிவிட்டது
problem-restart-from-position = இந்த நிலையிலிருந்து புதிய ஆட்டம் தொடங்குங்கள்
problem-try-other-file = ஆட்டத்துக்கும் பழைய கோப்புக்கும் பாதிப்பில்லை; வேறு பெயரையோ கோப்புறையையோ முயலுங்கள்

## Opponent scripts

problem-misspelt-choose = `{ $name }`-ஐ எதுவும் அழைப்பதில்லை; அதனால் `score`-தான் ஆடும்
problem-did-you-mean-choose = `choose` என்று எழுத நினைத்தீர்களா? `fn choose(turn)` என்று எழுதுங்கள்
problem-no-opponent-entry = எதிராளிக்கு ஒரே அளவுரு கொண்ட `fn choose(turn)` அல்லது `fn score(position)` வேண்டும்
problem-start-from-example = கையேட்டிலுள்ள ஓர் எடுத்துக்காட்டிலிருந்து தொடங்குங்கள்
problem-failed-after-with-hand = `with_hand`-க்குப் பின் ஒரு வீட்டு விதி தோல்வியடைந்தது
problem-choose-must-move = `choose` முறையை முடித்தது; ஆனால் நகர்த்தியே ஆக வேண்டும், ஒரு நகர்வும் மீதமுள்ளது
problem-end-only-if-allowed = turn.can_end என்றால் மட்டுமே () திருப்புங்கள்
problem-choose-ended-early = `choose` முறையை முன்கூட்டியே முடித்தது: { $refusal }
problem-choose-illegal-move = `choose` விதிக்கு மாறான நகர்வைத் தந்தது: { $refusal }
problem-return-own-move = இந்த முறையின் moves அல்லது ends-இலிருந்து ஒன்றைத் திருப்புங்கள்
problem-wanted-choice = turn.moves-இல் ஒன்று, turn.ends-இல் ஒன்று, அல்லது முறையை முடிக்க ()

## Solving, and trying rules out

problem-make-room = இடம் ஒதுக்குங்கள்; மீண்டும் தீர்த்தால் இங்கிருந்தே தொடரும்
problem-largest-endgame = அடங்கும் மிகப் பெரிய இறுதியாட்டம்: { $pieces }
problem-chances-do-not-settle = வாய்ப்புகள் ஒரு மதிப்பில் நிலைக்கவில்லை; அதனால் அட்டவணை இல்லை
problem-all-but-endless = இந்த விதிகளில் ஆட்டங்கள் கிட்டத்தட்ட முடிவே இல்லாதவையாக இருக்கலாம்
problem-too-many-seats-to-solve = இரண்டு இருக்கை ஆட்டங்களையே தீர்க்க முடியும்; இதில் { $seats } உள்ளன (சுமார் { $positions } நிலைகள்)
problem-too-large-to-solve = தீர்க்க முடியாத அளவு பெரியது: சுமார் { $positions } நிலைகளுக்கு { $needed } GB வேண்டும்; வரம்பு { $limit } GB
problem-every-state-kept = முறையின் நடுவே மறு உருட்டு கிடைக்கலாம், அல்லது கொக்கி கையைப் பார்க்கிறது; அதனால் முறையின் ஒவ்வொரு நிலையையும் வைத்திருக்க வேண்டும்
problem-solve-endgame = கடைசிச் சில காய்களை மட்டும் தீருங்கள்
problem-solvable-with = { $settings } என்று அமைத்தால் தீர்க்கலாம்
problem-train-instead = யோசனைகளும் `expert`-உம் எந்த விதிகளிலும் இயங்கும்; பயிற்றுவித்த மாதிரி இருந்தால் இன்னும் நன்றாக
problem-watch-random-game = காரணம் அறிய இந்த விதிகளில் ஒரு சீரற்ற ஆட்டத்தைப் பாருங்கள்
problem-play-stuck-position = ஏன் முடிவதில்லை என்று அறிய { $position } நிலையிலிருந்து ஆடிப் பாருங்கள்
problem-label-stuck-at = சிக்கிய நிலை
problem-games-got-stuck = { $games } சீரற்ற ஆட்டங்களில் { $stuck } சிக்கிக்கொண்டன
problem-more-games = இன்னும் அதிக ஆட்டங்கள் ஆடுங்கள்

## The command's own advice

problem-cli-setting = --set { $setting }
problem-cli-setting-form = --set board.size=7 என்பது போல எழுதுங்கள்
problem-cli-pick-base-rules = அடிப்படை விதிகளை --rules மூலம் தேர்ந்தெடுங்கள்
problem-cli-fewer-threads = --threads மூலம் குறைவாகக் கேளுங்கள்
problem-cli-raise-address-limit = `ulimit -v unlimited` போன்றவற்றால் வரம்பை உயர்த்துங்கள், அல்லது --threads-ஐக் குறையுங்கள்
problem-cli-script-reference = `thayam new opponent NAME`, `thayam new hooks NAME` எழுதும் கோப்புகளில் நிரல்கள் பயன்படுத்தக்கூடியவை பட்டியலிடப்பட்டுள்ளன
problem-cli-write-in-rhai = தொடங்குவதற்கு ஒரு rhai நிரலை `thayam new opponent NAME` எழுதித் தரும்
problem-cli-start-from-example = தொடங்குவதற்கு ஒன்றை `thayam new opponent NAME` எழுதித் தரும்
problem-cli-see-board = `thayam rules` பலகையைக் காட்டும்
problem-cli-name-bot-at-start = `thayam play`, `arena`, `check`, `compare` அல்லது `grade` கட்டளை வரியில் அதன் பெயரைக் கொடுங்கள்
problem-cli-restart-from-position = `position` நிலையைத் தரும்; அதிலிருந்து `--position` புதிய ஆட்டம் தொடங்கும்
problem-cli-make-room = இடம் ஒதுக்குங்கள்; இதே கட்டளை இங்கிருந்தே தொடரும். நீக்கக்கூடியவற்றை `thayam cache` காட்டும்
problem-cli-largest-endgame = அடங்கும் மிகப் பெரிய இறுதியாட்டம்: --endgame { $pieces }
problem-cli-all-but-endless = இந்த விதிகளில் ஆட்டங்கள் கிட்டத்தட்ட முடிவே இல்லாதவையாக இருக்கலாம்; அவற்றின் நீளத்தை `thayam study` காட்டும்
problem-cli-solve-endgame = கடைசிச் சில காய்களைத் தீர்க்க --endgame சேருங்கள்
problem-cli-train-instead = `hint`, `grade`, `expert` எந்த விதிகளிலும் இயங்கும்; `thayam train`-க்குப் பின் இன்னும் நன்றாக
problem-cli-watch-random-game = இந்த விதிகளோடு `thayam play --players random,random` காரணத்தைக் காட்டும்
problem-cli-play-stuck-position = ஏன் முடிவதில்லை என்பதை இந்த விதிகளோடு `thayam play --position { $position }` காட்டும்
problem-cli-more-games = --games மூலம் இன்னும் அதிகம் கேளுங்கள்

## Marks for tuning

problem-tuning-mark-form = இப்படி எழுதுங்கள்: const FEAR = 1.0; // tune 0 to 3
problem-stray-tuning-mark = இந்தக் குறி மேல்நிலை மாறிலி எதன் வரியிலும் இல்லை
problem-tuning-mark-without-range = இந்தக் குறிக்கு வீச்சு இல்லை
problem-no-tuning-marks = { $script } இல் எந்த மாறிலியும் சீரமைப்பதற்குக் குறிக்கப்படவில்லை
problem-untunable-constant = வெறும் எண்ணை மட்டுமே சீரமைக்க முடியும்
problem-backward-tuning-range = வீச்சு சிறிய எண்ணில் தொடங்கிப் பெரிய எண்ணில் முடிய வேண்டும்
problem-outside-tuning-range = மாறிலி தன் வீச்சுக்கு வெளியே உள்ளது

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
problem-dropped-offer = { $position } இல் { $offer }: { $reason }
problem-check-with-examples = { $summary } அதன் { $count } எடுத்துக்காட்டுகளும் சரியாக உள்ளன.
problem-check-with-example = { $summary } அதன் எடுத்துக்காட்டு சரியாக உள்ளது.
problem-mend-example = விதிகளையோ எடுத்துக்காட்டையோ திருத்துங்கள்; இந்த முறை எப்படி ஆடப்படுகிறது என்று பார்க்க அதன் நகர்வுகளைப் பட்டியலிடுங்கள்
problem-label-not-possible = சாத்தியமில்லை
problem-label-not-listed = பட்டியலில் இல்லை
problem-example-fails = விதிகள் இந்த முறைக்கு வேறு முடிவுகளைத் தருகின்றன
problem-example-too-large = இந்த முறையின் முடிவுகள் பட்டியலிட முடியாத அளவு அதிகம்
problem-see-ends = ஒரு முறையின் முடிவுகளைப் பார்க்க, அதன் நகர்வுகளைப் பட்டியலிடுங்கள்
problem-example-in-setting = எடுத்துக்காட்டு ஒரு கோப்பில்தான் இருக்க வேண்டும்
problem-incomplete-example = இது முழுமையான எடுத்துக்காட்டு அல்ல
problem-examples-go-last = எடுத்துக்காட்டுகளைக் கடைசியில் வையுங்கள்; [[example]] க்குக் கீழே உள்ள விசை அதற்கே உரியது
problem-example-form = [[example]], அதன் கீழே `position`, `ends`, மேலும் `hand` அல்லது `throws`
problem-keep-fewer-examples = அதிகம் சொல்பவற்றை மட்டும் வையுங்கள்
problem-too-many-examples = ஒரு கோப்பில் அதிகபட்சம் { $most } எடுத்துக்காட்டுகளே இருக்கலாம்
problem-check-with-unfinished = { $summary } { $count } ஆட்டங்கள் முறை வரம்புக்குள் முடியவில்லை.
problem-no-game-won = { $name }: { $games } சீரற்ற ஆட்டங்களில் ஒன்றில்கூட யாரும் வெல்லவில்லை.
problem-rules-checked = { $name }: { $games } சீரற்ற ஆட்டங்கள் சராசரியாக { $turns } முறைகள் எடுத்தன.
problem-usual-length = காய்களைக் கண்டபடி நகர்த்தினால் ஓர் ஆட்டத்துக்குச் சுமார் { $turns } முறைகள் ஆகும்.
problem-opponent-checked = மாதிரி ஆட்டங்களைப் பிழையின்றி ஆடியது.
problem-opponent-never-finished = மாதிரி ஆட்டங்களைப் பிழையின்றி ஆடியது. ஆனால் தன்னையே எதிர்த்து ஆடியபோது ஒன்றையும் முடிக்கவில்லை: அது ஒரு நகர்வைத் திருப்பித் தருகிறதா?
problem-cli-save-of-one-turn = 1 முறை கொண்ட, சேமித்த ஆட்டம்.
problem-cli-save-checked = { $turns } முறைகள் கொண்ட, சேமித்த ஆட்டம்.
problem-cli-turn-checked = அது ஆடுவது: { $moves }
problem-cli-measure-next =
    { $summary }
    { "  " }அதை அளக்க: { $next }

## The command line and the server

problem-cli-partners-need-four = --players { $count } ஆட்டக்காரர்களைக் குறிக்கிறது; இந்த விதிகளில் கூட்டாளிகள் உண்டு, அதற்கு 4 இருக்கைகள் வேண்டும்
problem-cli-name-four = 4 பேரைக் குறிப்பிடுங்கள், அல்லது --set players.partners=false சேருங்கள்
problem-cli-players-unseatable = --players { $count } ஆட்டக்காரர்களைக் குறிக்கிறது; இந்த விதிகளில் அத்தனை பேர் அமர முடியாது: { $cause }
problem-cli-name-players = { $seats } பேரைக் காற்புள்ளியால் பிரித்துக் குறிப்பிடுங்கள்
problem-cli-first-no-seat = --first { $number } ஓர் இருக்கை அல்ல
problem-cli-seats-run = இருக்கைகள் 1 முதல் { $seats } வரை
problem-cli-one-player = --players ஒருவரை மட்டுமே குறிக்கிறது; விதிகளில் { $seats } இருக்கைகள் உள்ளன
problem-cli-players-count = --players { $count } ஆட்டக்காரர்களைக் குறிக்கிறது; விதிகளில் { $seats } இருக்கைகள் உள்ளன
problem-cli-set-count = பதிலாக --set players.count={ $count } கொடுங்கள், அல்லது { $seats } பேரைக் குறிப்பிடுங்கள்
problem-cli-too-many-names = ஆள்கள் அமரும் இருக்கைகளை ({ $people }) விட --names அதிகப் பெயர்களைத் ({ $names }) தருகிறது
problem-cli-seat-each-person = --players you,you என்பது போல ஒவ்வொருவருக்கும் ஓர் இருக்கை கொடுங்கள்
problem-cli-same-name = இருவருக்கு { $name } என்ற ஒரே பெயர் உள்ளது
problem-cli-own-names = ஒவ்வொருவருக்கும் தனிப் பெயர் கொடுங்கள்
problem-cli-only-machines = இங்கே கணினிகள் மட்டுமே ஆட முடியும்
problem-cli-play-yourself = நீங்களே ஆட `thayam` இயக்குங்கள்
problem-cli-hand-takes-any = --hand எந்த எண்களையும் உள்ளபடியே ஏற்கும்
problem-cli-position-and-hand = நிலை { $position }, கையில் [{ $hand }]
problem-cli-turn = முறை
problem-cli-reproduce = மீண்டும் நிகழ்த்த
problem-cli-save-as-rules = { $name } சேமித்த ஆட்டம்; விதிக் கோப்பு அல்ல
problem-cli-open-save = ஆட்டத்தில் `load` மூலம் திறங்கள், அல்லது: thayam replay { $file }
problem-cli-save-keeps-rules = சேமித்த ஆட்டம் தன் விதிகளோடே இருக்கும்; அவை இவற்றிலிருந்து வேறுபடுகின்றன: { $origin }
problem-cli-leave-out-rules = --rules, --set இரண்டையும் விட்டுவிடுங்கள்
problem-cli-perfect-damaged = `perfect`-க்கு அட்டவணை வேண்டும்; இது சேதமடைந்துள்ளது
problem-cli-mend-table = சரிசெய்ய: thayam solve{ $flags }
problem-cli-perfect-no-table = `perfect`-க்கு அட்டவணை வேண்டும்; இந்த விதிகளுக்கு அது இல்லை
problem-cli-perfect-with-no-table = --no-table-ஐ விட்டுவிடுங்கள், அல்லது `expert`-உடன் ஆடுங்கள்
problem-cli-make-table = உருவாக்க: thayam solve{ $flags }
problem-cli-play-expert = அட்டவணை தேவைப்படாத `expert`-உடன் ஆடுங்கள்
problem-cli-go-or-save = இப்போது `go`; அல்லது `save FILE`, பிறகு `load FILE`
problem-cli-forfeit = தோல்வி
problem-cli-first-failed = { $name } முதலில் தவறியது ஆட்டம் { $game }-இல்
problem-cli-entrants-count = ஒரு போட்டிக்கு 2 முதல் { $most } போட்டியாளர்கள் வேண்டும்
problem-cli-try-arena = முயலுங்கள்: thayam arena hunter medium
problem-cli-until-known-two = --until-known இரண்டு போட்டியாளர்களுக்கானது
problem-cli-give-games = அதிகம் பேர் என்றால் --games கொடுங்கள்
problem-cli-terminal-unusable = இந்த முனையத்தைப் பயன்படுத்த முடியவில்லை: { $error }
problem-cli-pipe-commands = பதிலாகக் கட்டளைகளைக் குழாய் (pipe) வழியே கொடுங்கள்
problem-cli-output-unwritten = வெளியீட்டை எழுத முடியவில்லை: { $error }
problem-cli-mend-settings = இந்தக் கோப்பைத் திருத்துங்கள் அல்லது அழியுங்கள்; அதுவரை இதன் அமைப்புகள் பயன்படாது
problem-cli-no-home = முகப்பு அடைவு இல்லை
problem-cli-settings-unsound = { $file } திருத்தப்பட வேண்டும் அல்லது அழிக்கப்பட வேண்டும்
problem-cli-games-no-home = ஆட்டங்களைச் சேமிக்க முடியாது: முகப்பு அடைவு இல்லை
problem-cli-set-variable = எழுதக்கூடிய ஓர் அடைவுக்கு { $variable }-ஐ அமையுங்கள்
problem-cli-cannot-serve = பக்கத்தை வழங்க முடியவில்லை: { $error }
problem-cli-share-one-address = கைப்பேசிகள் பயன்படுத்த வேண்டிய ஒரே முகவரி --share-க்கு வேண்டும்
problem-cli-share-alone = --share மட்டும் கொடுத்தால் அது தானே கண்டறியப்படும்
problem-cli-cannot-listen = { $address }:{ $port }-இல் இணைப்புகளை ஏற்க முடியவில்லை: { $error }
problem-cli-another-port = அங்கே ஏற்கெனவே thayam இயங்கினால் அதையே திறங்கள்; அல்லது --port N மூலம் வேறு துறையைத் தேர்ந்தெடுங்கள்
problem-cli-address-not-private = இந்தக் கணினியின் முகவரி { $address } தனியார் வலையமைப்பில் இல்லை
problem-cli-no-network = இந்தக் கணினியின் உள்ளூர் வலையமைப்பு கிடைக்கவில்லை: { $error }
problem-cli-join-network = ஒன்றில் இணையுங்கள், அல்லது கைப்பேசிகளுக்கான முகவரியைக் கொடுங்கள்: --share 192.168.1.5
problem-cli-model-no-home = மாதிரியைச் சேமிக்க முடியாது: முகப்பு அடைவு இல்லை
problem-serve-cannot-keep = { $file }-ஐச் சேமிக்க முடியவில்லை: { $error }
problem-serve-work-fault = thayam-இன் ஒரு பிழையால் வேலை நின்றுவிட்டது
problem-serve-see-terminal = எங்கே என்று அதன் முனையம் சொல்லும்
problem-serve-text-too-large = இது { $limit } KB என்ற வரம்பை மீறுகிறது
problem-serve-shorten = இதைச் சுருக்குங்கள்
problem-serve-no-bundled-script = { $script } என்ற நிரல் உடன் வரவில்லை; "வீட்டு விதிகள்" பகுதியும் காலியாக உள்ளது
problem-serve-two-scripts = { $script } இரண்டாவது கோப்பு; "வீட்டு விதிகள்" பகுதியில் ஒன்றுதான் இருக்க முடியும்
problem-serve-remove-script = அதன் விதிகளை "வீட்டு விதிகள்" பகுதிக்கு நகலெடுத்து, இந்தப் பட்டியலிலிருந்து அதை நீக்குங்கள்
problem-serve-upload-script = அந்தக் கோப்பைப் பதிவேற்றுங்கள், அல்லது உடன் வரும் நிரல் ஒன்றைக் குறிப்பிடுங்கள்: { $names }
problem-cli-idle-answer-time = --answer-time வெளி நிரலுக்கானது
problem-cli-name-bot = "exec:python3 bot.py" என்பது போல ஒன்றைக் குறிப்பிடுங்கள், அல்லது அதை விட்டுவிடுங்கள்
problem-cli-game-no-json = ஆட்டத்துக்கு --json கிடையாது
problem-cli-save-then-replay = `save` செய்து, பிறகு இயக்குங்கள்: thayam replay FILE --json
problem-cli-page-no-view = பக்கத்துக்கு --json, --plain, --screen-reader கிடையாது
problem-cli-page-is-readable = அதை விட்டுவிடுங்கள்; திரை வாசிப்பான் பக்கத்தை உள்ளபடியே வாசிக்கும்
problem-cli-needs-table = இந்தக் கட்டளை அட்டவணை இல்லாமல் இயங்காது
problem-cli-leave-out-no-table = --no-table-ஐ விட்டுவிடுங்கள்
problem-cli-rules-twice = விதிகள் இருமுறை குறிப்பிடப்பட்டுள்ளன
problem-cli-name-or-rules = பெயர் அல்லது --rules, இரண்டில் ஒன்றைக் கொடுங்கள்
problem-cli-past-keep-rules = பழைய ஆட்டங்கள் தம் விதிகளோடே இருக்கும்
problem-cli-cache-all-rules = `cache` எல்லா விதிகளுக்கும் பொதுவானது
problem-cli-pick-from-cache = கொடிகளை விட்டுவிட்டு, அதன் பட்டியலிலிருந்து பெயரால் தேர்ந்தெடுங்கள்
problem-cli-completions-shell = `completions` ஒரு shell-இன் பெயரை மட்டுமே ஏற்கும்
problem-cli-leave-out-flags = கொடிகளை விட்டுவிடுங்கள்
problem-cli-hand-for-opponent = நிலையும் கையும் ஓர் எதிராளியைச் சோதிப்பதற்கானவை
problem-cli-name-opponent = இப்படி ஒன்றைக் குறிப்பிடுங்கள்: thayam check mine.rhai --hand 1,2
problem-cli-rules-for-script = --rules ஒரு நிரலைச் சோதிப்பதற்கானது; இந்தக் கோப்புகளுக்குத் தம் விதிகள் உண்டு
problem-cli-leave-it-out = அதை விட்டுவிடுங்கள்
problem-cli-set-on-save = சேமித்த ஆட்டத்தின் விதிகளை --set மாற்ற முடியாது
problem-cli-check-only-machines = கணினி ஆட்டக்காரரை மட்டுமே சோதிக்க முடியும்
problem-cli-folder-unread = { $folder } அடைவைப் படிக்க முடியவில்லை: { $error }
problem-cli-check-permissions = அதன் அனுமதிகளைச் சரிபாருங்கள்
problem-cli-is-link = { $file } ஓர் இணைப்பு (link)
problem-cli-put-copy = அதன் இடத்தில் ஒரு நகலை வையுங்கள்
problem-cli-unclear-entry = { $folder } எந்த நிரலைப் போட்டிக்கு அனுப்புகிறது என்று தெளிவில்லை
problem-cli-call-it-main = அதற்கு { $name }.rhai என்று பெயரிடுங்கள்
problem-cli-too-many-entries = { $folder }-இல் { $count } போட்டியாளர்கள் உள்ளனர்; வரம்பு { $most }
problem-cli-split-entries = அவர்களைப் பல போட்டிகளாகப் பிரியுங்கள்
problem-cli-no-scripts = { $folder } அடைவில் நிரல் எதுவும் இல்லை
problem-cli-entry-form = ஒவ்வொரு போட்டியாளரும் அதிலுள்ள ஒரு .rhai கோப்பு, அல்லது அப்படி ஒன்றைக் கொண்ட துணை அடைவு
problem-cli-bad-file-name = { $name } ஒரு கோப்பின் பெயராக முடியாது
problem-cli-short-name = `mine` போன்ற சிறு பெயரைக் கொடுங்கள்
problem-cli-file-exists = { $file } ஏற்கெனவே உள்ளது
problem-cli-another-name = வேறு பெயரைத் தேர்ந்தெடுங்கள், அல்லது முதலில் அதை நீக்குங்கள்
problem-cli-writable-folder = நீங்கள் எழுதக்கூடிய அடைவைத் தேர்ந்தெடுங்கள்
problem-cli-same-command = இதே கட்டளை இங்கிருந்து தொடரும்
problem-cli-no-layers = ஒரு hook நிலையைப் பார்க்கிறது, ஒரு முறையில் எஞ்சியவை அடுத்த உருட்டலுக்குச் செல்லலாம், அல்லது காய்களோ கட்டைகளோ சேர்ந்து இயங்குகின்றன
problem-cli-more-than-two = அவை இரண்டுக்கு மேற்பட்ட இருக்கைகளுக்கானவை
problem-cli-no-endgame = தனியே தீர்க்கக்கூடிய இறுதியாட்டம் இந்த விதிகளில் இல்லை: { $why }
problem-cli-solve-without-endgame = எதைத் தீர்க்கலாம் என்று --endgame இல்லாத `thayam solve` சொல்லும்
problem-cli-being-solved = { $name } தீர்க்கப்பட்டுக்கொண்டிருக்கிறது
problem-cli-being-trained = { $name } கற்றுக்கொண்டிருக்கிறது
problem-cli-being-played = { $name } ஆடப்பட்டுக்கொண்டிருக்கிறது
problem-cli-stop-that-first = முதலில் அதை நிறுத்துங்கள்
problem-cli-cannot-remove = { $file }-ஐ நீக்க முடியவில்லை: { $error }
problem-cli-not-in-cache = சேமிப்பகத்தில் { $word } இல்லை
problem-cli-tune-only-scripts = ஒரு நிரலை மட்டுமே சீராக்க முடியும்
problem-cli-try-tune = முயலுங்கள்: thayam tune mine.rhai
problem-cli-tune-never-replaces = வேறு பெயரைத் தேர்ந்தெடுங்கள்; சீராக்கம் எந்தக் கோப்பையும் மேலெழுதாது
problem-cli-in-no-folder = { $file } இருக்க வேண்டிய அடைவு இல்லை
problem-cli-make-folder = முதலில் அடைவை உருவாக்குங்கள்
problem-cli-modules-unreached = { $file } நிரலின் தொகுதிகளை அடைய முடியாது
problem-cli-put-beside = அதை நிரலின் அருகில் வையுங்கள்
problem-cli-written = எழுதப்பட்டது
problem-cli-untried = { $file }; இது இன்னும் சோதிக்கப்படவில்லை
problem-cli-play-tuned = சீராக்கிய நிரலை { $who } என்று ஆட வைக்கலாம்
problem-cli-one-place = இருவகை முடிவுகள் ஒரே இடத்துக்குச் செல்ல முடியாது
problem-cli-file-each = --csv, --stream ஒவ்வொன்றுக்கும் தனிக் கோப்பு கொடுங்கள்
problem-cli-printed-there-too = { $flag } குறிக்கும் { $name }-க்கே அச்சிடும் முடிவுகளும் செல்கின்றன
problem-cli-file-or-dash = வேறு கோப்பைக் குறிப்பிடுங்கள், அல்லது அவற்றுக்குப் பதில் தரவை அச்சிட - கொடுங்கள்
problem-cli-would-replace-input = நிரல் அல்லது விதிக் கோப்பான { $name }-ஐ { $flag } மேலெழுதிவிடும்
problem-cli-another-file = வேறு கோப்பைக் குறிப்பிடுங்கள்
problem-cli-needs-file = { $flag }-க்கு ஒரு கோப்பு வேண்டும்; { $name } ஓர் அடைவு
problem-cli-name-file = ஒரு கோப்பைக் குறிப்பிடுங்கள்
problem-cli-no-folder = { $flag }-க்கான { $folder } என்ற அடைவு இல்லை
problem-cli-make-it-first = முதலில் அதை உருவாக்குங்கள்
problem-cli-csv-would-replace = --csv { $file }-ஐ மேலெழுதிவிடும்
problem-cli-csv-read-only = அது படிக்க மட்டுமானது அல்லது சாதாரணக் கோப்பு அல்ல; வேறொன்றைக் குறிப்பிடுங்கள், அல்லது அச்சிட - கொடுங்கள்
problem-cli-csv-resume = இந்தப் போட்டி முன்பு நிறுத்தப்பட்டது; தொடர --resume சேருங்கள். மீண்டும் தொடங்க, வேறு கோப்பைக் குறிப்பிடுங்கள், அல்லது இதை மேலெழுத --force சேருங்கள்
problem-cli-csv-changed = நிறுத்திய போட்டி விட்டபடி அது இல்லை; வேறு கோப்பைக் குறிப்பிடுங்கள், அல்லது இதை மேலெழுத --force சேருங்கள்
problem-cli-file-or-force = வேறு கோப்பைக் குறிப்பிடுங்கள், அல்லது இதை மேலெழுத --force சேருங்கள்
problem-cli-cannot-write = { $file }-ஐ எழுத முடியவில்லை: { $why }
problem-cli-csv-another = --csv-க்கு வேறு கோப்பைக் கொடுங்கள்
problem-cli-stream-another = --stream-க்கு வேறு கோப்பைக் கொடுங்கள்
problem-cli-stream-changed = { $file }-இல் முன்பு எழுதிய ஆட்டங்கள் இப்போது இல்லை, அல்லது வேறு சிலவும் உள்ளன
problem-cli-stream-afresh = --stream-க்கு வேறு கோப்பைக் கொடுங்கள், அல்லது இதை நீக்கி, --resume இல்லாமல் --afresh-உடன் இயக்குங்கள்
problem-cli-stream-or-force = --stream-க்கு வேறு கோப்பைக் கொடுங்கள், அல்லது இதை மேலெழுத --force சேருங்கள்
problem-cli-stream-resume = அதன் போட்டியைத் தொடர --resume சேருங்கள்; இல்லையெனில் { $remedy }
problem-cli-stream-holds-more = { $file }-இல் இந்தப் போட்டியின் ஆட்டங்களை விட அதிகம் உள்ளன
problem-cli-stream-left = அவை அதன் தொடக்கத்தில் உள்ளன; கோப்பு மாற்றப்படவில்லை
problem-cli-cannot-make-folder = { $folder } அடைவை உருவாக்க முடியவில்லை: { $error }
problem-cli-save-to-another = --save-to மூலம் வேறொன்றைத் தேர்ந்தெடுங்கள்
problem-cli-table-stale = அட்டவணை பழையது, அல்லது அதன் சரிபார்ப்புத் தொகைகள் பொருந்தவில்லை
problem-cli-solve-damaged-part = இது சேதமான பகுதியை மீண்டும் தீர்க்கும்; முன்பு --endgame இருந்தால் அதையே கொடுங்கள்: { $solve }
problem-cli-no-table = இந்த விதிகளுக்கு அட்டவணை இல்லை
problem-cli-make-table-with = உருவாக்க: { $solve }{ $part }
problem-cli-engine-gives = இயந்திரத்தின் ஒரு முறை தருவது
problem-cli-never-ends = அங்கிருந்து சிறந்த ஆட்டம் முடிவதே இல்லை; அதனால் அதன் மதிப்பு
problem-cli-table-wrong = அட்டவணை தவறு: { $position }-இல் அதில் உள்ளது { $stored }; ஆனால் { $finding } { $played }
problem-cli-remove-and-solve = நீக்குவதற்கு `thayam cache` அதைப் பட்டியலிடும்; பிறகு மீண்டும் தீருங்கள்
problem-cli-bot-answer-form = ஒவ்வொரு `choose`-க்கு மட்டும் { $example } போன்ற ஒரே வரியில் பதில் கொடுங்கள்; மற்ற உரை standard error-க்குச் செல்ல வேண்டும்
problem-cli-bot-no-command = { $who }-இல் கட்டளை இல்லை, அல்லது மேற்கோள் குறி மூடப்படவில்லை
problem-cli-bot-form = "exec:python3 bot.py" என்று எழுதுங்கள்
problem-cli-bot-unstarted = { $program }-ஐத் தொடங்க முடியவில்லை: { $error }
problem-cli-bot-path = PATH-இல் உள்ள நிரலையோ ./bot போன்ற பாதையையோ குறிப்பிடுங்கள்; "exec:python3 bot.py" என்பது போல நிரலின் மொழி முதலில் வர வேண்டும்
problem-cli-bot-system = இது நிரலின் தவறல்ல; --threads-ஐயோ நிரல்களையோ குறையுங்கள், அல்லது கணினியின் வரம்புகளை உயர்த்துங்கள்
problem-cli-bot-unasked = கேட்காமலே நிரல் { $line } என்று எழுதியது
problem-cli-bot-long-line = நிரலின் வரி { $limit } KB என்ற வரம்பை மீறியது
problem-cli-bot-closed = அது தன் வெளியீட்டை மூடியது
problem-cli-bot-ended = பதில் தருமுன் நிரல் முடிந்துவிட்டது ({ $how })
problem-cli-bot-read-on = உள்ளீடு முடியும் வரை அது வரிகளைப் படிக்க வேண்டும்
problem-cli-bot-slow = நிரல் நேர வரம்பை மீறியது: { $time }-இல் பதில் இல்லை
problem-cli-bot-flush = ஒவ்வொரு பதிலையும் புதிய வரியோடு முடித்து flush செய்யுங்கள்; --answer-time SECONDS அதிக நேரம் தரும்
problem-cli-bot-answered = நிரலின் பதில் { $line }; { $fault }
problem-cli-bot-no-json = அது `move` அல்லது `end` உள்ள JSON பொருள் அல்ல
problem-cli-bot-cannot-end = ஆனால் முறை இன்னும் முடியக் கூடாது
problem-cli-bot-null = `can_end` true ஆக இருக்கும்போது மட்டும் null என்று பதில் கொடுங்கள்
problem-cli-bot-no-such-move = அது நகர்வுகளில் ஒன்றல்ல
problem-cli-bot-index = 0 முதல் { $last } வரையிலான ஓர் எண்ணைக் கொடுங்கள்
problem-cli-bot-wrote = அது எழுதியது

## Kept rules, and links

problem-hooks-not-one-file = ஒரு கோப்பில் உங்கள் சொந்த நிரல் ஒன்று மட்டுமே இருக்கலாம்; அது கடைசியாக வர வேண்டும், உங்கள் வேறு கோப்புகளை import செய்யக் கூடாது
problem-merge-scripts = உங்கள் விதிச் செயல்களை ஒரே நிரலில் எழுதி, அதைக் கடைசியாகப் பட்டியலிடுங்கள்
problem-link-too-large = இந்த விதிகள் இணைப்பின் { $limit } KB வரம்பை மீறுகின்றன
problem-link-damaged = இந்த இணைப்பு துண்டிக்கப்பட்டுள்ளது, அல்லது மாற்றப்பட்டுள்ளது
problem-link-ask-again = இறுதியிலுள்ள /v1 வரை முழுவதையும் நகலெடுங்கள், அல்லது விதிகளைக் கோப்பாகக் கேளுங்கள்
problem-link-of-later-release = இந்த இணைப்பு பிந்தைய பதிப்பில் உருவாக்கப்பட்டது
problem-link-update = தாயத்தைப் புதுப்பியுங்கள், அல்லது பக்கத்தை மீண்டும் ஏற்றுங்கள்
problem-serve-hooks-twice = விதிச் செயல்கள் இங்கும் "வீட்டு விதிகள்" உரையிலும் தரப்பட்டுள்ளன
problem-kept-name = பெயர் 1 முதல் { $most } எழுத்துகள் கொண்ட ஒரு வரியாக இருக்க வேண்டும்
problem-choose-other-name = வேறு பெயரைத் தேர்ந்தெடுங்கள்
problem-cli-rules-no-home = விதிகளைச் சேமிக்க முடியாது: முகப்பு அடைவு இல்லை
problem-damaged-turn = இது இந்த விதிகளின் முறை அல்ல
problem-unaided = உதவியின்றி ஆடும் நிரல் இயந்திரத்தின் வெற்றி வாய்ப்புகளைப் பயன்படுத்தக் கூடாது
problem-play-unaided = `best`, `search`, `win_chance`, `rollout`, பட்டியலில் உள்ள முடிவின் `value` ஆகியவற்றை விட்டுவிடுங்கள்; `look_ahead` உங்கள் சொந்த `score` கொண்டு தேடும்
problem-start-is-decided = { $position } என்ற நிலையில் ஆட்டம் ஏற்கெனவே முடிவாகிவிட்டது
problem-give-open-position = யாரும் வெல்லாத, யாராவது நகர்த்தக்கூடிய ஒரு நிலையைக் கொடுங்கள்
problem-cli-idle-terms = --unaided, --budget இரண்டும் கோப்புகளில் உள்ள எதிராளி நிரல்களுக்கு மட்டுமே
problem-cli-name-script = ஒரு நிரலையோ நிரல்களின் கோப்புறையையோ கொடுங்கள், அல்லது இந்தக் கொடிகளை விட்டுவிடுங்கள்
problem-cli-bot-no-such-end = அது இந்த முறை முடியக்கூடிய நிலை அல்ல
problem-cli-bot-list-ends = அந்த நிலைகளைப் பெற { $example } என்று பதிலளியுங்கள்
