#include "engine/settings/rows/map_picture.h"

#include <algorithm>

#include <png.h>

#include "base/file.h"
#include "base/format.h"
#include "base/text.h"
#include "physics/height_map.h"

namespace phasmid {
namespace {

constexpr std::string_view ending = ".png";

/// libpng's simple interface would correct for gamma, and heights have none.
class PictureReader {
public:
    explicit PictureReader(std::string_view bytes) : rest_(bytes) { png_set_read_fn(png_, this, feed); }
    ~PictureReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PictureReader(const PictureReader&) = delete;
    PictureReader& operator=(const PictureReader&) = delete;

    /// "COLUMNS ROWS" and each pixel's mean of red, green and blue, from 0 to 1.
    Result<std::string> heights() {
        const bool is_decoded = decode();
        const std::size_t columns = png_get_image_width(png_, info_);
        if (const std::size_t height = png_get_image_height(png_, info_); std::max(columns, height) > max_map_side)
            return fail(fmt::format("it has {} by {} pixels", columns, height));
        if (!is_decoded) return fail(error_);
        const std::span rows{png_get_rows(png_, info_), png_get_image_height(png_, info_)};
        std::string text = fmt::format("{} {}", columns, rows.size());
        for (const png_byte* pixel : rows) {
            for (std::size_t column = 0; column < columns; ++column, pixel += 6) {
                const int sum = png_get_uint_16(pixel) + png_get_uint_16(pixel + 2) + png_get_uint_16(pixel + 4);
                text += fmt::format("{}{:.5g}", column == 0 ? '\n' : ' ', sum / (3 * 65535.0));
            }
        }
        return text;
    }

private:
    static void feed(png_structp png, png_bytep into, std::size_t count) {
        std::string_view& rest = static_cast<PictureReader*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size()) png_error(png, "it is cut short");
        std::ranges::copy(rest.substr(0, count), into);
        rest.remove_prefix(count);
    }

    static void give_up(png_structp png, png_const_charp message) {
        static_cast<PictureReader*>(png_get_error_ptr(png))->error_ = message;
        png_longjmp(png, 1);
    }

    bool decode() {
        png_set_user_limits(png_, max_map_side, max_map_side);
        if (setjmp(png_jmpbuf(png_)) != 0) return false;  // NOLINT(cert-err52-cpp): it is how libpng reports errors.
        constexpr int as_rgb16 =
            PNG_TRANSFORM_EXPAND | PNG_TRANSFORM_EXPAND_16 | PNG_TRANSFORM_GRAY_TO_RGB | PNG_TRANSFORM_STRIP_ALPHA;
        png_read_png(png_, info_, as_rgb16, nullptr);
        return true;
    }

    std::string_view rest_;
    std::string error_;
    png_structp png_ =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, this, give_up, [](png_structp, png_const_charp) {});
    png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

Result<SettingValue> take_in_picture(const SettingValue& value, const std::filesystem::path& folder) {
    const auto* given = std::get_if<std::string>(&value);
    const std::string_view text = given != nullptr ? trim(*given) : "";
    const auto found = std::ranges::find_end(text, ending, {}, to_lower);
    if (found.empty()) return value;
    const std::filesystem::path path = folder / std::string{text.begin(), found.end()};
    std::string scaling{found.end(), text.end()};
    std::erase_if(scaling, is_blank);
    const Result<std::string> bytes = read_bytes(path);
    if (!bytes) return pass_on(bytes);
    const Result<std::string> heights = PictureReader{*bytes}.heights();
    if (heights) return fmt::format("M{} {}", scaling, *heights);
    return fail(fmt::format("cannot read {} as a height map: {}", path.string(), heights.error().message),
                fmt::format("it must be a PNG picture of at most {0} by {0} pixels", max_map_side));
}

}  // namespace phasmid
