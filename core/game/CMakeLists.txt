muster_library(game USES core LINKS muster_exchange)
