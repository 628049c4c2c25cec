#include "lessons/explain/byhand/slip.h"

namespace plab {

EnumRow rowOf(Slip slip)
{
    switch (slip) {
    case Slip::Tie: return {"tie"};
    case Slip::NoActivation: return {"no-activation"};
    case Slip::NoBias: return {"no-bias"};
    case Slip::NeedlessUpdate: return {"needless-update"};
    case Slip::NoRate: return {"no-rate"};
    case Slip::NoSlope: return {"no-slope"};
    case Slip::SlopeOfSum: return {"slope-of-sum"};
    case Slip::MissedPath: return {"missed-path"};
    case Slip::UpdatedWeight: return {"updated-weight"};
    case Slip::Sign: return {"sign"};
    }
    return {};
}

} // namespace plab
