// The command line of an example: `--name value`, `--name=value` and flags.
#pragma once

#include <gridpuzzle/cell.hpp>
#include <gridpuzzle/detail/utf8.hpp>

#include <charconv>
#include <cstdint>
#include <exception>
#include <iostream>
#include <limits>
#include <map>
#include <optional>
#include <random>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>

namespace example {

/// The options that a program accepts, and its help.
struct Usage {
    std::string_view program;
    std::string_view help;
    std::set<std::string> with_value;
    std::set<std::string> flags;
};

/// The options that were given. A bad one throws std::invalid_argument.
class Options {
public:
    Options(int argc, char** argv, const Usage& usage) {
        for (int i = 1; i < argc; ++i) {
            const std::string word = argv[i];
            const std::string name = word.substr(0, word.find('='));
            if (word == "--help" || word == "-h") given_["--help"] = "";
            else if (usage.flags.contains(word)) given_[word] = "";
            else if (!usage.with_value.contains(name)) refuse("unknown option", word, "--help lists the options");
            else if (name != word) given_[name] = word.substr(name.size() + 1);
            else if (++i < argc) given_[name] = argv[i];
            else throw std::invalid_argument(name + " needs a value");
        }
    }

    bool has(const std::string& name) const { return given_.contains(name); }

    std::optional<std::string> text(const std::string& name) const {
        return has(name) ? std::optional(given_.at(name)) : std::nullopt;
    }

    template <class Number>
    Number number(const std::string& name, Number otherwise) const {
        if (!has(name)) return otherwise;
        const std::string& digits = given_.at(name);
        const char* const end = digits.data() + digits.size();
        Number value{};
        const auto result = std::from_chars(digits.data(), end, value);
        if (result.ec != std::errc{} || result.ptr != end)
            refuse(name + " got", digits,
                   "it takes a whole number up to " + std::to_string((std::numeric_limits<Number>::max)()));
        return value;
    }

    /// The value of --seed, or a fresh seed, which goes to standard error so that the run can be repeated.
    std::uint64_t seed() const {
        if (has("--seed")) return number<std::uint64_t>("--seed", 0);
        const std::uint64_t fresh = std::random_device{}();
        std::cerr << "seed: " << fresh << '\n';
        return fresh;
    }

    [[noreturn]] static void refuse(const std::string& fault, std::string_view given, const std::string& advice) {
        throw std::invalid_argument(fault + ' ' + gridpuzzle::detail::utf8::quoted(given) + ": " + advice);
    }

private:
    std::map<std::string, std::string> given_;
};

/// A cell as people count it.
inline std::string one_based(gridpuzzle::Cell cell) { return to_string(gridpuzzle::Cell{cell.row + 1, cell.col + 1}); }

/// Runs `body` and returns the exit status: 0, or 2 after one line on standard error.
inline int run(int argc, char** argv, const Usage& usage, void (*body)(const Options&)) {
    try {
        const Options options(argc, argv, usage);
        if (options.has("--help")) std::cout << usage.help;
        else body(options);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << usage.program << ": " << error.what() << '\n';
        return 2;
    }
}

}  // namespace example
