muster_tests(exchange USES core LINKS muster_operations PkgConfig::MUSTER_ZIP)
