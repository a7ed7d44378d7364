muster_tests(text USES core LINKS muster_text)
