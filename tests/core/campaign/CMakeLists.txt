find_package(rapidcheck REQUIRED)
muster_tests(campaign USES core LINKS rapidcheck)
