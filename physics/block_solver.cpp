#include "physics/block_solver.h"

#include <BulletDynamics/ConstraintSolver/btContactSolverInfo.h>

namespace phasmid {
namespace {

template <class T>
[[gnu::noinline]] void enlarge(std::vector<T>& scratch, std::size_t count) {
    scratch.resize(count);
}

template <class T>
void make_room(std::vector<T>& scratch, std::size_t count) {
    if (scratch.size() < count) enlarge(scratch, count);
}

}  // namespace

btScalar BlockSolver::solveGroup(btCollisionObject** bodies, int body_count, btPersistentManifold** manifolds,
                                 int manifold_count, btTypedConstraint** constraints, int constraint_count,
                                 const btContactSolverInfo& info, btIDebugDraw* /*drawer*/,
                                 btDispatcher* /*dispatcher*/) {
    wide::run(instructions_, [&] {
        make_room(motions_, body_count);
        for (int i = 0; i < body_count; ++i) {
            auto& link = static_cast<Link&>(*bodies[i]);
            link.setCompanionId(i);
            motions_[i] = {link.velocity(), link.spin()};
        }
        const auto hinges = set_up(std::span{constraints, constraints + constraint_count}, info);
        const auto contacts = set_up(std::span{manifolds, manifolds + manifold_count}, info);

        for (int left = info.m_numIterations; left > 0; --left) {
            for (HingeBlock& hinge : hinges) hinge.solve();
            for (ContactBlock& contact : contacts) contact.solve();
        }

        for (const ContactBlock& contact : contacts) contact.finish();
        for (int i = 0; i < body_count; ++i)
            static_cast<Link&>(*bodies[i]).set_motion(motions_[i].velocity, motions_[i].spin);
    });
    return 0;
}

std::span<HingeBlock> BlockSolver::set_up(std::span<btTypedConstraint* const> constraints,
                                          const btContactSolverInfo& info) {
    make_room(hinges_, constraints.size() + HingeGroup::capacity);
    for (std::size_t i = 0; i < constraints.size();) {
        HingeGroup& group = static_cast<Hinge*>(constraints[i])->group();
        HingeBlock::set_up(group, &hinges_[i], motions_.data(), info.m_warmstartingFactor);
        i += group.size();
    }
    return {hinges_.data(), constraints.size()};
}

std::span<ContactBlock> BlockSolver::set_up(std::span<btPersistentManifold* const> manifolds,
                                            const btContactSolverInfo& info) {
    std::size_t count = 0;
    for (btPersistentManifold* manifold : manifolds) {
        const auto& link = static_cast<const Link&>(*manifold->getBody0());
        const btCollisionObject* other = manifold->getBody1();
        make_room(contacts_, count + manifold->getNumContacts());
        for (int i = 0; i < manifold->getNumContacts(); ++i) {
            contacts_[count++].set_up(manifold->getContactPoint(i), link,
                                      other->isStaticObject() ? nullptr : static_cast<const Link*>(other),
                                      motions_.data(), info.m_timeStep, info.m_warmstartingFactor);
        }
    }
    return {contacts_.data(), count};
}

}  // namespace phasmid
