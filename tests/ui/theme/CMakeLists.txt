muster_tests(theme USES widgets LINKS muster_theme)
