find_package(gridpuzzle 0.1 REQUIRED)
find_package(gridpuzzle 0.1 REQUIRED)

add_library(rules SHARED play.cpp)
target_link_libraries(rules PUBLIC gridpuzzle::compiled)

install(TARGETS rules EXPORT rules)
install(EXPORT rules DESTINATION cmake)
