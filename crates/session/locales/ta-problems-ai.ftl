# Errors of the solver, the judge, opponents' scripts and the arena, in Tamil.
# It is model-translated, and no Tamil speaker has checked it.

## Tables and models

problem-table-of-other-rules = இந்த அட்டவணை வேறு விதிகளுக்காகத் தீர்க்கப்பட்டது
problem-solve-these-rules = இந்த விதிகளைத் தீர்த்து, அந்த அட்டவணையைக் கொடுங்கள்
problem-model-of-other-rules = இந்த மாதிரி வேறு விதிகளைக் கற்றது
problem-give-own-model = இந்த விதிகளின் மாதிரியைக் கொடுங்கள், அல்லது எதையும் கொடுக்க வேண்டாம்
