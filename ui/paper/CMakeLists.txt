muster_library(paper USES core FOLDERS layout pages LINKS muster_reports muster_rulesets muster_theme)
