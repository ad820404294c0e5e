find_package(gridpuzzle 0.1 REQUIRED)

file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/main.cpp "void play();\nint main() { play(); }\n")
add_executable(game ${CMAKE_CURRENT_BINARY_DIR}/main.cpp)
target_link_libraries(game PRIVATE rules gridpuzzle::compiled)
