#include "engines/common/text.h"
#include "judge/classroom/code/similarity.h"
#include "judge/classroom/download/download.h"
#include "judge/classroom/download/program_finder.h"

#include <cstdint>

// Each line is a file: its path, a bar, and its content.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace reckoner::judge;
    std::vector<ArchiveFile> files;
    for (const std::string_view line : reckoner::split({reinterpret_cast<const char*>(data), size}, '\n')) {
        files.push_back({std::string(line.substr(0, line.find('|'))), std::string(line.substr(line.find('|') + 1))});
    }
    const auto listing = zipArchive(files).and_then(ZipReader::fromBytes).and_then(listZip);
    for (const auto& wanted : {std::vector<std::string>(), std::vector<std::string>{"a.c", "b.py"}}) {
        const auto download =
            listing.and_then([&](const Listing& all) { return sortIntoStudents(all, "class", wanted); });
        for (const Handin& handin : download.value_or(Download()).handins) {
            if (const auto program = findProgram(handin, wanted.empty() ? "" : wanted[size % 2], wanted).program) {
                findAlike({&*program, &*program});
                sharedLines(*program, *program);
            }
        }
    }
    return 0;
}
