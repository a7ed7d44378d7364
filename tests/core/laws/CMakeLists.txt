muster_tests(laws USES core LINKS muster_exchange muster_reports)
