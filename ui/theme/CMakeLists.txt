muster_library(theme USES core LINKS muster_text muster_resources Qt6::Gui)
