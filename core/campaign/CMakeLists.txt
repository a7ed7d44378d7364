muster_library(campaign USES std LINKS muster_rules)
