muster_library(sheets USES gui FOLDERS layout pages LINKS muster_text Qt6::Gui)
