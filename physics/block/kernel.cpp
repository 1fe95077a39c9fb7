#include "physics/block/kernel.h"

#include "physics/block/blocks.h"

namespace phasmid::block {
namespace {

template <class F>
class KernelOf final : public Kernel {
public:
    void step(Rack& rack) override {
        for (int substep = 0; substep < rack.regime.substeps; ++substep) {
            add_forces(rack);
            set_up(rack);
            for (int pass = 0; pass < rack.regime.passes; ++pass) {
                solve_hinges();
                solve_ground();
            }
            move(rack);
        }
    }

    void add_forces(Rack& rack) override { apply_forces<F>(rack); }

    void set_up(Rack& rack) override {
        blocks_.clear();
        blocks_.add(rack);
    }

    void solve_hinges() override { blocks_.solve_hinges(); }
    void solve_ground() override { blocks_.solve_ground(); }

    void move(Rack& rack) override {
        blocks_.finish();
        advance_links<F>(rack);
        locate_parts<F>(rack);
    }

private:
    Blocks<F> blocks_;
};

}  // namespace

template <Instructions With>
std::unique_ptr<Kernel> make_kernel() {
    return std::make_unique<KernelOf<lanes::Of<float, width_of<float>(With)>>>();
}

template std::unique_ptr<Kernel> make_kernel<Instructions::PHASMID_KERNEL>();

}  // namespace phasmid::block
