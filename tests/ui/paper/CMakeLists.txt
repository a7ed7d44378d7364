muster_tests(paper USES widgets LINKS muster_paper)
add_dependencies(paper_tests muster-cli)
