#include "visit/VisitFlow.h"

#include "visit/StepFacts.h"

namespace pottery
{

VisitFlow::VisitFlow(QObject* parent) : QObject(parent)
{
    m_settling.setSingleShot(true);
    m_settling.setTimerType(Qt::PreciseTimer);
    m_settling.callOnTimeout(this, &VisitFlow::settledChanged);
}

void VisitFlow::begin(const QString& firstStep, FirstPot pot, bool isFired)
{
    if (m_step != Step::None)
        return;
    const Step recalled = recalledStep(isFired);
    const bool hadBegun =
        potHasWork || !m_recalled.piece.isEmpty() || recalled == Step::Glaze || recalled == Step::Kiln;
    const bool resumes = pot == FirstPot::Draft && hadBegun;
    const bool hasPot = resumes || pot == FirstPot::Opened;
    if (!hasPot || firstStep == "knead")
        emit freshStartWanted(!hasPot);

    if (firstStep == "gallery") {
        enter(hasPot ? recalled : openingStep());
        enterGallery();
    } else if (!firstStep.isEmpty()) {
        enter(stepNamed(firstStep).value_or(Step::Shape));
    } else if (resumes) {
        m_piece = m_recalled.piece;
        emit choicesRestored(m_recalled.language, m_recalled.access);
        enter(recalled);
        ask(Dialog::Resume);
    } else {
        enter(!hasPot ? Step::Attract : isFired ? Step::Admire : Step::Shape);
    }
    m_settling.stop(); // no tap led here
    emit settledChanged();
}

void VisitFlow::finish(Step step)
{
    if (step != m_step || !listens())
        return;
    switch (step) {
    case Step::Attract:
        return beginAfresh(true);
    case Step::Knead:
        return enter(Step::Centre);
    case Step::Shape:
        if (lastWetStep() == Step::Handwork)
            return enter(Step::Handwork);
        [[fallthrough]];
    case Step::Handwork:
        return enter(offersGlazing ? Step::Glaze : Step::Kiln);
    case Step::Glaze:
        return enter(Step::Kiln);
    case Step::Kiln:
        return enter(Step::Firing, [this] { emit firingWanted(); });
    case Step::Firing:
        return enter(Step::Admire);
    case Step::Admire:
        if (offersKeeping)
            return ask(Dialog::Keep, [this] { enter(Step::Saving, [this] { emit savingWanted(); }); });
        [[fallthrough]];
    case Step::Kept:
        return ask(Dialog::StartAgain, [this] { beginAfresh(false); });
    case Step::Gallery:
        return goBack();
    case Step::View:
        return beforeLosingWork([this] {
            leavePot();
            enter(Step::Shape, [this] { emit sameShapeWanted(); });
        });
    case Step::None:
    case Step::Pick:
    case Step::Centre:
    case Step::Saving:
        return;
    }
}

void VisitFlow::goBack()
{
    if (!canGoBack() || !listens())
        return;
    if (m_step == Step::Gallery)
        emit potTakenBack();
    enter(stepBack());
}

void VisitFlow::startAgain()
{
    if (canStartAgain() && listens())
        ask(Dialog::StartAgain, [this] { beginAfresh(false); });
}

void VisitFlow::chooseLump(int size)
{
    if (m_step != Step::Knead || !listens())
        return;
    beforeLosingWork([this, size] {
        if (!m_piece.isEmpty()) { // staff have taken it off the shelf, or its size would have been the only one
            leavePot();
            emit changed();
        }
        emit lumpWanted(size);
    });
}

void VisitFlow::showPieces()
{
    if ((m_step == Step::Knead || m_step == openingStep()) && listens())
        enter(Step::Pick);
}

void VisitFlow::showHandwork()
{
    if (m_step == Step::Shape && offersHandwork && listens())
        enter(Step::Handwork);
}

void VisitFlow::choosePiece(const QString& id)
{
    if (m_step != Step::Pick || !listens())
        return;
    if (id.isEmpty() && m_piece.isEmpty())
        return goBack();
    if (id.isEmpty())
        return beforeLosingWork([this] { beginAfresh(false); });
    beforeLosingWork([this, id] {
        m_piece = id;
        enter(openingStep(), [&] { emit pieceWanted(id); });
    });
}

void VisitFlow::showGallery()
{
    if (!factsOf(m_step).leadsToGallery || !listens())
        return;
    if (m_step == Step::Attract)
        beginAfresh(true);
    enterGallery();
}

void VisitFlow::choosePot(const QString& path)
{
    if (m_step == Step::Gallery && listens())
        emit openingWanted(path);
}

void VisitFlow::open(Dialog dialog)
{
    const bool isOpenToAsk = dialog == Dialog::Language || dialog == Dialog::Access;
    if (dialog == Dialog::FindPot ? m_step == Step::Gallery && listens()
                                  : isOpenToAsk && !m_isPaused && this->dialog() == Dialog::Closed)
        ask(dialog);
}

void VisitFlow::answer(Dialog dialog, bool isYes)
{
    if (dialog != this->dialog() || dialog == Dialog::Closed || m_isPaused)
        return;
    if (dialog == Dialog::Problem)
        m_problem.clear();
    m_dialog = Dialog::Closed;
    const std::function<void()> ifYes = std::exchange(m_ifYes, {});
    emit changed();
    if (isYes && ifYes)
        ifYes();
    else if (!isYes && dialog == Dialog::Resume)
        beginAfresh(true);
}

void VisitFlow::noteChoices(const QString& language, const QStringList& access)
{
    if (m_isPaused)
        return;
    m_language = language;
    m_access = access;
    emit changed();
}

void VisitFlow::clayArrived()
{
    if (m_step == Step::Centre)
        enter(Step::Shape);
}

void VisitFlow::kilnCooled()
{
    if (m_step == Step::Firing)
        enter(Step::Admire);
}

void VisitFlow::savingEnded(const QString& code)
{
    if (m_step != Step::Saving)
        return;
    m_code = code;
    enter(code.isEmpty() ? Step::Admire : Step::Kept);
}

void VisitFlow::potOpened()
{
    if (m_step == Step::Gallery)
        enter(Step::View);
}

void VisitFlow::reportProblem(const QString& problem)
{
    m_problem = problem;
    emit changed();
}

void VisitFlow::abandon()
{
    if (!m_isPaused)
        end();
}

void VisitFlow::setPaused(bool isPaused)
{
    if (std::exchange(m_isPaused, isPaused) == isPaused)
        return;
    emit changed();
    if (isPaused && !hasUnkeptWork()) {
        end();
    } else if (!isPaused && m_step == Step::Attract) {
        end(); // staff may have chosen another language
        enter(Step::Attract);
    } else if (!isPaused) {
        emit choicesRestored(QString(m_language), QStringList(m_access)); // copies, because they are noted anew
    }
}

VisitFlow::Dialog VisitFlow::dialog() const
{
    return m_dialog == Dialog::Closed && !m_problem.isEmpty() ? Dialog::Problem : m_dialog;
}

bool VisitFlow::canStartAgain() const
{
    return factsOf(m_step).canStartAgain;
}

int VisitFlow::progress() const
{
    if (m_step == Step::Pick)
        return factsOf(openingStep()).progress;
    return factsOf(m_step == Step::Admire && !offersKeeping ? Step::Firing : m_step).progress;
}

bool VisitFlow::isDrafting() const
{
    return factsOf(m_step).resumesAt != Step::None;
}

SavedVisit VisitFlow::saved() const
{
    return {factsOf(factsOf(m_step).resumesAt).name, m_piece, m_language, m_access};
}

bool VisitFlow::listens() const
{
    return settled() && !m_isPaused && dialog() == Dialog::Closed;
}

bool VisitFlow::hasUnkeptWork() const
{
    return browsing() ? m_workIsAside : isDrafting() && potHasWork;
}

VisitFlow::Step VisitFlow::stepBack() const
{
    switch (m_step) {
    case Step::Pick:
        return openingStep();
    case Step::Centre:
    case Step::Shape:
        return offersKneading ? Step::Knead : Step::None;
    case Step::Handwork:
        return Step::Shape;
    case Step::Glaze:
        return lastWetStep();
    case Step::Kiln:
        return offersGlazing ? Step::Glaze : lastWetStep();
    case Step::Gallery:
        return m_stepBeforeGallery;
    case Step::View:
        return Step::Gallery;
    default:
        return Step::None;
    }
}

VisitFlow::Step VisitFlow::recalledStep(bool isFired) const
{
    if (isFired)
        return Step::Admire;
    const Step step = stepNamed(m_recalled.step).value_or(Step::Shape);
    const bool fits = step == Step::Kiln || (step == Step::Knead && offersKneading) ||
                      (step == Step::Handwork && offersHandwork) || (step == Step::Glaze && offersGlazing);
    return fits ? step : Step::Shape;
}

void VisitFlow::enter(Step step, const std::function<void()>& change)
{
    m_step = step;
    if (m_dialog <= Dialog::FindPot) {
        m_dialog = Dialog::Closed;
        m_ifYes = {};
    }
    emit changed();
    if (change)
        change();
    if (m_step != step) // the change has been answered already
        return;
    if (const QString milestone = factsOf(step).milestone; !milestone.isEmpty())
        emit reached(milestone);
    emit entered(step);
    if (settlingMs > 0) // last, so that a slow change of screen does not use it up
        m_settling.start(settlingMs);
    emit settledChanged();
}

void VisitFlow::ask(Dialog dialog, std::function<void()> ifYes)
{
    m_dialog = dialog;
    m_ifYes = std::move(ifYes);
    emit changed();
}

void VisitFlow::beforeLosingWork(std::function<void()> action)
{
    if (hasUnkeptWork())
        ask(Dialog::StartAgain, std::move(action));
    else
        action();
}

void VisitFlow::leavePot()
{
    emit potLeft();
    m_piece.clear();
    m_code.clear();
}

void VisitFlow::beginAfresh(bool isForNewVisitor)
{
    leavePot();
    enter(openingStep(), [&] { emit freshStartWanted(isForNewVisitor); });
}

void VisitFlow::enterGallery()
{
    m_workIsAside = hasUnkeptWork();
    m_stepBeforeGallery = m_step;
    emit potPutAside();
    enter(Step::Gallery);
}

void VisitFlow::end()
{
    m_problem.clear();
    m_language.clear();
    m_access.clear();
    m_dialog = Dialog::Closed;
    if (m_step == Step::Attract) {
        emit changed();
    } else {
        leavePot();
        enter(Step::Attract);
    }
    emit ended();
}

} // namespace pottery
