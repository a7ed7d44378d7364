muster_library(store USES core LINKS muster_text Qt6::Sql)
