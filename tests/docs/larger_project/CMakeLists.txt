# A user's project whose folders each look for gridpuzzle. build_consumer.py puts the manual's program in rules/play.cpp.
cmake_minimum_required(VERSION 3.21)
project(larger LANGUAGES CXX)

add_subdirectory(rules)
add_subdirectory(game)
