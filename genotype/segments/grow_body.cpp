#include <algorithm>

#include "base/math.h"
#include "genotype/assemble.h"
#include "genotype/limits.h"
#include "genotype/segments/grow.h"
#include "genotype/segments/text.h"

namespace phasmid::segments {
namespace {

constexpr double degree = math::pi / 180;

// They are only drawn.
constexpr double spine_thickness = 0.45;
constexpr double limb_thickness = 0.27;
constexpr double thinning = 0.8;
constexpr double least_thickness = 0.12;

/// So that it reads well as f0.
Vec3 tidied(const Vec3& v) {
    return round_to(v, 6);
}

class BodyGrower {
public:
    explicit BodyGrower(Model& model) : model_(model) {}

    /// All the copies of a piece on one side, from the site `base` on. `site` says what they have in common.
    Status grow_copies(const Piece& piece, Site site, int base) {
        site.piece = &piece;
        site.delay += piece.delay;
        double length = piece.length;
        for (int copy = 0; copy < piece.repeat; ++copy) {
            const Vec3 angles = copy == 0 ? Vec3{piece.roll, piece.pitch, piece.yaw} : Vec3{0, piece.curl, 0};
            const int own = add_site(site, base, angles * degree, length);
            Status status = check_model_size(model_, piece.span);
            if (status && (site.is_segment || copy + 1 == piece.repeat)) status = grow_limbs(own);
            if (!status) return status;
            sites[own].end = static_cast<int>(sites.size());
            base = own;
            site.delay += piece.lag;
            length = std::clamp(length * piece.taper, 0.1, 1.99);
        }
        if (site.is_segment) tail = base;
        return {};
    }

    std::vector<Site> sites;
    int tail = -1;

private:
    Status grow_limbs(int bearer) {
        const Site from = sites[bearer];
        for (const Piece& limb : from.piece->limbs) {
            const bool is_pair = limb.sides != Piece::Sides::one;
            Site left{.bearer = bearer,
                      .side = from.side == 0 && is_pair ? 1 : from.side,
                      .hand = from.hand,
                      .delay = from.delay};
            Site right = left;
            right.side = from.side == 0 ? -1 : from.side;
            right.hand = -from.hand;
            right.delay += limb.sides == Piece::Sides::alternating ? 0.5 : 0;
            Status status = grow_copies(limb, left, bearer);
            if (status && is_pair) status = grow_copies(limb, right, bearer);
            if (!status) return status;
        }
        return {};
    }

    int add_site(Site site, int base, const Vec3& angles, double length) {
        const Piece& piece = *site.piece;
        const int own = static_cast<int>(sites.size());
        Part part{.buoyancy = piece.buoyancy,
                  .friction = piece.friction,
                  .ingestion = piece.ingestion,
                  .assimilation = piece.assimilation,
                  .thickness = spine_thickness,
                  .span = piece.span};
        if (base >= 0) {
            // The spine grows backwards.
            const double way = site.is_segment ? -1 : 1;
            site.frame = sites[base].frame * frame_from_angles(angles * Vec3{site.hand, way, way * site.hand});
            site.is_turned = piece.has(Muscle::Kind::lift);
            const Frame quarter{Vec3{0, -1, 0}, Vec3{1, 0, 0}, Vec3{0, 0, 1}};
            part.position = tidied(model_.parts[base].position + way * length * site.frame[0]);
            part.angles = tidied(angles_from_frame(site.is_turned ? site.frame * quarter : site.frame));
            if (!site.is_segment)
                part.thickness = std::clamp(math::round_to(thinning * model_.parts[base].thickness, 2), least_thickness,
                                            limb_thickness);
            model_.joints.push_back({.part1 = base, .part2 = own, .span = piece.span});
        }
        model_.parts.push_back(std::move(part));
        sites.push_back(site);
        return own;
    }

    Model& model_;
};

}  // namespace

Result<std::vector<Site>> grow_body(const Plan& plan, Model& model) {
    BodyGrower grower{model};
    for (const Piece& segment : plan.segments) {
        if (Status status = grower.grow_copies(segment, {.is_segment = true}, grower.tail); !status)
            return pass_on(status);
    }
    return std::move(grower.sites);
}

Result<Model> parse(std::string_view text, std::size_t start) {
    const Result<Plan> plan = read_plan(text, start);
    if (!plan) return pass_on(plan);
    constexpr std::size_t usual_size = 16;
    Model model;
    model.parts.reserve(usual_size);
    model.joints.reserve(usual_size);
    model.brain.neurons.reserve(2 * usual_size);
    model.brain.connections.reserve(2 * usual_size);
    return grow_body(*plan, model)
        .and_then([&](const std::vector<Site>& sites) { return grow_brain(*plan, sites, model); })
        .and_then([&] { return assemble(std::move(model)); });
}

}  // namespace phasmid::segments
