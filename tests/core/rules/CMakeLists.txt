muster_tests(rules USES core)
