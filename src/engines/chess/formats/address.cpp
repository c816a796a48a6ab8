#include "engines/chess/formats/address.h"

#include "engines/chess/formats/epd/epd.h"
#include "engines/chess/formats/pgn/game_reader.h"
#include "engines/chess/game/limits.h"
#include "engines/chess/notation/fen.h"
#include "engines/common/encoding.h"
#include "engines/common/text.h"

#include <fmt/core.h>

namespace reckoner::chess {
namespace {

/// Undoes percent-encoding; an underscore or a plus sign stands for a space.
std::string decodeAddressPart(std::string_view part) {
    std::string bytes;
    for (std::size_t at = 0; at < part.size(); ++at) {
        const std::string hex(part.substr(at + 1, 2));
        unsigned char code = 0;
        if (part[at] == '%' && hex.size() == 2 &&
            std::from_chars(hex.data(), hex.data() + 2, code, 16).ptr == hex.data() + 2) {
            bytes += static_cast<char>(code);
            at += 2;
        } else {
            bytes += part[at] == '_' || part[at] == '+' ? ' ' : part[at];
        }
    }
    return decodeText(bytes);
}

bool removePrefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

Entry readAddressMoves(std::string_view part, std::size_t line) {
    const std::string movetext = decodeAddressPart(part);
    const ByteSource source = sourceOf(movetext);
    const JobControl control;
    LineCursor cursor(source, control, 0);
    GameText game = scanGame(cursor);
    game.error = cursor.fault() ? cursor.fault() : game.error;
    return GameReader().read(std::move(game), line);
}

Entry readAddressContent(std::string_view address, std::size_t line) {
    if (address.size() > limits::kAddressBytes) {
        return {.error = Error{
                    fmt::format("the address is longer than the limit of {} bytes", grouped(limits::kAddressBytes))}};
    }
    const std::string_view withQuery = address.substr(0, address.find('#'));
    std::string_view path = withQuery.substr(0, withQuery.find('?'));
    for (std::string_view parameter : split(withQuery.substr(std::min(path.size() + 1, withQuery.size())), '&')) {
        if (removePrefix(parameter, "fen=")) {
            return readFenEntry(decodeAddressPart(parameter), line);
        }
    }
    constexpr std::string_view kSite = "lichess.org/";
    const std::size_t site = path.find(kSite);
    path.remove_prefix(site == std::string_view::npos ? path.size() : site + kSite.size());
    if (!removePrefix(path, "editor") && !removePrefix(path, "analysis")) {
        return {.error = Error{"the address holds no position; use that of a lichess editor or analysis board"}};
    }
    removePrefix(path, "/");
    if (removePrefix(path, "pgn/")) {
        return readAddressMoves(path, line);
    }
    if (removePrefix(path, "standard") || removePrefix(path, "fromPosition")) {
        removePrefix(path, "/");
    }
    if (path.empty()) {
        return {.start = startSetup()};
    }
    const std::string fen = decodeAddressPart(path);
    const std::string_view first = std::string_view(fen).substr(0, fen.find('/'));
    if (first.find_first_of("acdefghimostz") != std::string_view::npos) {
        return {.error = Error{fmt::format("the variant {} is not supported", quote(first))}};
    }
    return readFenEntry(fen, line);
}

} // namespace

bool resemblesAddress(std::string_view text) {
    return text.starts_with("https://") || text.starts_with("http://") || text.starts_with("lichess.org/") ||
           text.starts_with("www.");
}

Entry readAddress(std::string_view text, std::size_t line) {
    Entry entry = readAddressContent(trim(text), line);
    entry.format = Format::Address;
    entry.line = line;
    for (Error& warning : entry.warnings) {
        warning = {warning.message, line};
    }
    if (entry.error) {
        entry.error = Error{entry.error->message, line};
    }
    return entry;
}

} // namespace reckoner::chess
