# The files that `semo check` and `semo gen` write out.
semo_embed(semo_app core/check/languages/prelude.h core/check/packs/any_order.py core/check/packs/hangul.tex
           core/check/languages/callers/* core/check/languages/residents/*
           core/problems/*/judging/package/*.py core/problems/*/judging/package/*.tex)
