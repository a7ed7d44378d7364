muster_library(sheets USES gui LINKS muster_text Qt6::Gui)
