muster_library(store USES core FOLDERS older salvage LINKS muster_fields muster_rulesets muster_wording Qt6::Sql)
set_target_properties(muster_store PROPERTIES AUTOMOC ON)
