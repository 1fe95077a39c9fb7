#include "genotype/pool/object_file.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include "base/file.h"
#include "base/text.h"

namespace phasmid {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_include_depth = 16;
constexpr std::size_t longest_plain_value = 50;

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos; text.remove_prefix(at + from.size())) {
        result.append(text.substr(0, at)).append(to);
    }
    return result.append(text);
}

class Reader {
public:
    /// `includers` are the files whose `#include` led here.
    Reader(std::string_view text, std::string file, std::vector<fs::path> includers, ObjectFile& result)
        : rest_(text), file_(std::move(file)), includers_(std::move(includers)), result_(result) {
        std::error_code ignored;
        includers_.push_back(fs::weakly_canonical(file_, ignored));
    }

    Status read() {
        while (!rest_.empty()) {
            const std::string_view line = trim(take_line());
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
    std::string_view take_line() {
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
        ++line_;
        return line;
    }

    [[nodiscard]] Diagnostic at(std::string_view line, std::string message, std::string hint = {}) const {
        return locate({{0, line.size()}, std::move(message), std::move(hint)}, line, {file_, line_});
    }

    void warn(std::string_view line, std::string message, std::string hint = {}) {
        result_.warnings.push_back(at(line, std::move(message), std::move(hint)));
    }

    Status include(std::string_view line) {
        const std::vector<std::string_view> pieces = split(line, '"');
        if (pieces.size() != 3) return {};
        const fs::path path = fs::path{file_}.parent_path() / pieces[1];
        std::error_code ignored;
        if (std::ranges::count(includers_, fs::weakly_canonical(path, ignored)) > 0) {
            warn(line, "this file is already being read, so it is skipped");
            return {};
        }
        if (includers_.size() > max_include_depth) {
            return tl::unexpected(at(line, fmt::format("files are included more than {} deep", max_include_depth)));
        }
        const Result<std::string> text = read_text(path);
        if (!text) return tl::unexpected(at(line, text.error().message));
        return Reader{*text, path.string(), includers_, result_}.read();
    }

    void read_object(std::string_view class_name) {
        FileObject object{.class_name = std::string{class_name}, .file = file_, .line = line_};
        while (!rest_.empty()) {
            const std::string_view line = take_line();
            if (trim(line).empty()) break;
            if (trim(line).starts_with('#')) continue;
            if (trim(line) == object.class_name + ":") {
                warn(line, "an empty line is missing before this; Framsticks would lose the object above");
                result_.objects.push_back(
                    std::exchange(object, {.class_name = object.class_name, .file = file_, .line = line_}));
            } else if (line.find(':') == std::string_view::npos) {
                warn(line, "this line has no colon; it is ignored", "a value of several lines goes between two ~");
            } else {
                read_field(line, object);
            }
        }
        result_.objects.push_back(std::move(object));
    }

    void read_field(std::string_view line, FileObject& object) {
        const std::size_t colon = line.find(':');
        const std::string_view key = trim(line.substr(0, colon));
        if (object.find(key) != nullptr) {
            warn(line, fmt::format("`{}` is given twice; the last one counts", key),
                 "an empty line separates two objects");
            std::erase_if(object.fields, [&](const Field& field) { return field.key == key; });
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
        object.fields.push_back(std::move(field));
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
        if (const std::string_view last = trim(take_line()); last.size() > 1)
            warn(last, "what follows a closing ~ is ignored");
        return value;
    }

    std::string_view rest_;
    std::string file_;
    std::vector<fs::path> includers_;
    ObjectFile& result_;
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
    ObjectFile result;
    if (const Status status = Reader{text, file, {}, result}.read(); !status) return pass_on(status);
    return result;
}

std::string write_object(const FileObject& object) {
    std::string text = object.class_name + ":\n";
    for (const Field& field : object.fields) {
        const std::string value = replace_all(field.value, "~", "\\~");
        // A final backslash would escape the closing ~, so it gets a line break after it or the plain form.
        const bool ends_in_backslash = value.ends_with('\\');
        if (value.find('\n') != std::string::npos || (value.size() > longest_plain_value && !ends_in_backslash)) {
            text += fmt::format("{}:~\n{}{}~\n", field.key, value, ends_in_backslash ? "\n" : "");
        } else {
            text += fmt::format("{}:{}\n", field.key, value);
        }
    }
    return text + "\n";
}

}  // namespace phasmid
