muster_library(operations USES core LINKS muster_store muster_exchange)
