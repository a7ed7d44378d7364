muster_library(campaign USES std FOLDERS battles columns journal officers players roster scores strength LINKS muster_rules)
