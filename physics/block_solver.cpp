#include "physics/block_solver.h"

#include <span>

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/ConstraintSolver/btContactSolverInfo.h>

namespace phasmid {
namespace {

template <class T>
std::span<T> first(std::vector<T>& scratch, int count) {
    if (std::ssize(scratch) < count) scratch.resize(count);
    return {scratch.data(), static_cast<std::size_t>(count)};
}

}  // namespace

btScalar BlockSolver::solveGroup(btCollisionObject** bodies, int body_count, btPersistentManifold** manifolds,
                                 int manifold_count, btTypedConstraint** constraints, int constraint_count,
                                 const btContactSolverInfo& info, btIDebugDraw* /*drawer*/,
                                 btDispatcher* /*dispatcher*/) {
    const auto motions = first(motions_, body_count);
    const auto motion_of = [&](const Link& link) -> blocks::Motion& { return motions[link.getCompanionId()]; };
    for (int i = 0; i < body_count; ++i) {
        auto& link = static_cast<Link&>(*bodies[i]);
        link.setCompanionId(i);
        motions[i] = {link.velocity(), link.spin()};
    }

    const auto hinges = first(hinges_, constraint_count);
    for (int i = 0; i < constraint_count; ++i) {
        auto& hinge = static_cast<Hinge&>(*constraints[i]);
        hinges[i].set_up(hinge, motion_of(hinge.parent()), motion_of(hinge.child()), info.m_warmstartingFactor);
    }

    auto contacts = first(contacts_, manifold_count * MANIFOLD_CACHE_SIZE);
    std::size_t contact_count = 0;
    for (btPersistentManifold* manifold : std::span{manifolds, static_cast<std::size_t>(manifold_count)}) {
        const auto& link = static_cast<const Link&>(*manifold->getBody0());
        for (int i = 0; i < manifold->getNumContacts(); ++i) {
            contacts[contact_count++].set_up(manifold->getContactPoint(i), link, motion_of(link), info.m_timeStep,
                                             info.m_warmstartingFactor);
        }
    }
    contacts = contacts.first(contact_count);

    for (int iteration = 0; iteration < info.m_numIterations; ++iteration) {
        for (blocks::HingeBlock& hinge : hinges) hinge.solve();
        for (blocks::ContactBlock& contact : contacts) contact.solve();
    }

    for (const blocks::HingeBlock& hinge : hinges) hinge.finish();
    for (const blocks::ContactBlock& contact : contacts) contact.finish();
    for (int i = 0; i < body_count; ++i)
        static_cast<Link&>(*bodies[i]).set_motion(motions[i].velocity, motions[i].spin);
    return 0;
}

}  // namespace phasmid
