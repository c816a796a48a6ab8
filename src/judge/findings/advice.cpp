#include "judge/findings/advice.h"

#include "engines/common/text.h"
#include "judge/run/source_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace reckoner::judge {
namespace {

std::string headerAdvice(const std::string& name) {
    if (name == "conio.h") {
        return "conio.h is not standard C, and does not exist here. Delete this line, and any getch() or clrscr() "
               "that only holds or clears the window. Read a character with getchar().";
    }
    if (name == "windows.h" || name == "stdafx.h" || name == "pch.h" || name == "tchar.h") {
        return fmt::format("{} belongs to Windows. Delete this line, and include standard headers such as stdio.h.",
                           name);
    }
    return {};
}

std::string callAdvice(std::string_view before, std::string_view name, std::string_view argument) {
    constexpr std::array<std::string_view, 7> kChecked{"scanf_s",   "sscanf_s", "fscanf_s", "printf_s",
                                                       "sprintf_s", "strcpy_s", "strcat_s"};
    if (std::ranges::find(kChecked, name) != kChecked.end()) {
        return fmt::format("{} exists only in Microsoft's library. Write {}, without any argument for a buffer's size. "
                           "Visual Studio allows that after #define _CRT_SECURE_NO_WARNINGS.",
                           name, name.substr(0, name.size() - 2));
    }
    if (name == "main" && before == "void") {
        return "main must return int. With void main the exit status is left to chance, and any but 0 is a failure. "
               "Write int main(void), and end it with return 0;";
    }
    if (name == "gets" || name == "gets_s") {
        return fmt::format(
            "{} is not in today's library. Write fgets(line, sizeof line, stdin), which keeps the newline.", name);
    }
    if (name == "system" && (lowercase(argument) == "\"pause\"" || lowercase(argument) == "\"cls\"")) {
        return "This command exists only on Windows. Delete the line.";
    }
    return {};
}

} // namespace

std::vector<Finding> portabilityAdvice(const Submission& submission) {
    std::vector<Finding> findings;
    for (const SubmissionFile& file : submission.files) {
        const auto advise = [&](std::size_t line, const std::string& message) {
            if (!message.empty()) {
                addFindings(findings, {{FindingKind::Advice, file.name, line, message}});
            }
        };
        if (submission.language != Language::Executable && isWideSource(file.content)) {
            advise(0,
                   "This file was saved as UTF-16, which gcc and Python cannot read, so a converted copy was judged. "
                   "Save it as UTF-8 before you hand it in.");
        }
        if (!isCompiled(submission.language)) {
            continue;
        }
        const std::string source = sourceText(file.content);
        for (const Inclusion& inclusion : includesIn(source)) {
            const bool isOwn = std::ranges::count(submission.files, inclusion.name, &SubmissionFile::name) > 0;
            advise(inclusion.line, isOwn ? "" : headerAdvice(lowercase(inclusion.name)));
        }
        const auto tokens = codeTokens(source);
        for (std::size_t index = 1; index + 2 < tokens.size(); ++index) {
            if (tokens[index + 1].text == "(") {
                advise(tokens[index].line,
                       callAdvice(tokens[index - 1].text, tokens[index].text, tokens[index + 2].text));
            }
        }
    }
    return findings;
}

} // namespace reckoner::judge
