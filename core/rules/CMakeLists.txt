muster_library(rules USES std LINKS tl::expected)
