#include "genotype/pool/object_file.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include "base/file.h"
#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_include_depth = 16;
constexpr std::size_t max_includes = 1000;
constexpr std::size_t longest_plain_value = 50;

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos; text.remove_prefix(at + from.size())) {
        result.append(text.substr(0, at)).append(to);
    }
    return result.append(text);
}

/// What all the files of one reading share. A few files that each include the next twice would otherwise never end.
struct ReadingState {
    ObjectFile result;
    std::size_t includes = 0;
    std::size_t bytes = 0;
};

class Reader {
public:
    /// `includers` are the files whose `#include` led here.
    Reader(std::string_view text, std::string file, std::vector<fs::path> includers, ReadingState& reading)
        : rest_(text), file_(std::move(file)), includers_(std::move(includers)), reading_(reading) {
        std::error_code ignored;
        includers_.push_back(fs::weakly_canonical(file_, ignored));
    }

    Status read() {
        while (!rest_.empty()) {
            const std::string_view line = trim(next_line());
            if (line.starts_with("#include")) {
                if (Status status = include(line); !status) return status;
            } else if (line.empty() || line.starts_with('#')) {
                continue;
            } else if (line.find(':') == line.size() - 1) {
                read_object(line.substr(0, line.size() - 1));
            } else {
                warn(line, "this line is in no object; it is ignored", "an empty line ends an object");
            }
        }
        return {};
    }

private:
    /// By key, as a search of the fields for each new one would take quadratic time.
    using FieldPositions = std::map<std::string_view, std::size_t>;

    std::string_view next_line() {
        ++line_;
        return take_line(rest_);
    }

    [[nodiscard]] Diagnostic at(std::string_view line, std::string message, std::string hint = {}) const {
        return locate({{0, line.size()}, std::move(message), std::move(hint)}, line, {file_, line_});
    }

    void warn(std::string_view line, std::string message, std::string hint = {}) {
        add_warning(reading_.result.warnings, at(line, std::move(message), std::move(hint)));
    }

    Status include(std::string_view line) {
        const std::vector<std::string_view> pieces = split(line, '"');
        if (pieces.size() != 3) {
            warn(line, "this names no file in quotes, so nothing is included", "write #include \"other.gen\"");
            return {};
        }
        const fs::path path = fs::path{file_}.parent_path() / pieces[1];
        std::error_code ignored;
        if (std::ranges::count(includers_, fs::weakly_canonical(path, ignored)) > 0) {
            warn(line, "this file is already being read, so it is skipped");
            return {};
        }
        if (includers_.size() > max_include_depth) {
            return tl::unexpected(at(line, fmt::format("files are included more than {} deep", max_include_depth)));
        }
        if (++reading_.includes > max_includes) {
            return tl::unexpected(at(line, fmt::format("more than {} files are included in all", max_includes)));
        }
        // Reading a pipe or a terminal would wait for ever.
        if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) {
            return tl::unexpected(at(line, fmt::format("{} is not an ordinary file", path.string())));
        }
        const Result<std::string> text = read_text(path);
        if (!text) return tl::unexpected(at(line, text.error().message));
        reading_.bytes += text->size();
        if (reading_.bytes > max_file_bytes) {
            return tl::unexpected(at(line, "with the files that it includes, this is larger than 1 GiB"));
        }
        return Reader{*text, path.string(), includers_, reading_}.read();
    }

    void read_object(std::string_view class_name) {
        FileObject object{.class_name = std::string{class_name}, .file = file_, .line = line_};
        const std::string heading = object.class_name + ":";
        FieldPositions positions;
        while (!rest_.empty()) {
            const std::string_view line = next_line();
            if (trim(line).empty()) break;
            if (trim(line).starts_with('#')) continue;
            if (trim(line) == heading) {
                warn(line, "an empty line is missing before this; Framsticks would lose the object above");
                reading_.result.objects.push_back(
                    std::exchange(object, {.class_name = object.class_name, .file = file_, .line = line_}));
                positions.clear();
            } else if (line.find(':') == std::string_view::npos) {
                warn(line, "this line has no colon; it is ignored", "a value of several lines goes between two ~");
            } else {
                read_field(line, object, positions);
            }
        }
        reading_.result.objects.push_back(std::move(object));
    }

    void read_field(std::string_view line, FileObject& object, FieldPositions& positions) {
        const std::size_t colon = line.find(':');
        const std::string_view key = trim(line.substr(0, colon));
        const auto [position, is_new] = positions.emplace(key, object.fields.size());
        if (is_new) {
            object.fields.emplace_back();
        } else {
            warn(line, fmt::format("`{}` is given twice; the last one counts", key),
                 "an empty line separates two objects");
        }

        std::string_view value = line.substr(colon + 1);
        Field field{.key = std::string{key}, .line = line_, .column = static_cast<int>(colon) + 2};
        if (value.starts_with('~')) {
            if (trim(value) != "~")
                warn(line, "a value that starts with ~ begins on the next line; the rest of this one is ignored",
                     "for a plain ~, write \\~");
            ++field.line;
            field.column = 1;
            value = take_long_value(line);
        }
        field.value = replace_all(value, "\\~", "~");
        object.fields[position->second] = std::move(field);
    }

    std::string_view take_long_value(std::string_view opening_line) {
        std::size_t end = rest_.find('~');
        while (end != std::string_view::npos && end > 0 && rest_[end - 1] == '\\') end = rest_.find('~', end + 1);
        if (end == std::string_view::npos) warn(opening_line, "this value never ends", "close it with a ~");
        const std::string_view value = rest_.substr(0, end);
        if (value.ends_with(':') && value.find("\norg:\n") != std::string_view::npos) {
            warn(opening_line, "this value runs on into the next object", "close it with a ~");
        }
        rest_.remove_prefix(value.size());
        line_ += static_cast<int>(std::ranges::count(value, '\n'));
        if (const std::string_view last = trim(next_line()); last.size() > 1)
            warn(last, "what follows a closing ~ is ignored");
        return value;
    }

    std::string_view rest_;
    std::string file_;
    std::vector<fs::path> includers_;
    ReadingState& reading_;
    int line_ = 0;
};

}  // namespace

const Field* FileObject::find(std::string_view key) const {
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

void FileObject::set(std::string_view key, std::string value) {
    const auto found = std::ranges::find(fields, key, &Field::key);
    if (found == fields.end()) {
        fields.push_back({std::string{key}, std::move(value)});
    } else {
        found->value = std::move(value);
    }
}

Result<ObjectFile> read_objects(std::string_view text, const std::string& file) {
    ReadingState reading{.bytes = text.size()};
    if (const Status status = Reader{text, file, {}, reading}.read(); !status) return pass_on(status);
    return std::move(reading.result);
}

std::string write_object(const FileObject& object) {
    std::string text = object.class_name + ":\n";
    for (const Field& field : object.fields) {
        const std::string value = replace_all(field.value, "~", "\\~");
        // A final backslash would escape the closing ~, so it gets a line break after it or the plain form.
        const bool ends_in_backslash = value.ends_with('\\');
        const bool looks_like_heading = field.key == object.class_name && trim(value).empty();
        if (value.find('\n') != std::string::npos || looks_like_heading ||
            (value.size() > longest_plain_value && !ends_in_backslash)) {
            text += fmt::format("{}:~\n{}{}~\n", field.key, value, ends_in_backslash ? "\n" : "");
        } else {
            text += fmt::format("{}:{}\n", field.key, value);
        }
    }
    return text + "\n";
}

}  // namespace phasmid
