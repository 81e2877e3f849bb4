#pragma once

#include "formats/DraftFile.h"

#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace pottery
{

/// Where a visit is: its step, piece, language and open dialog. Only its events change those, and an event that does
/// not fit the moment is ignored. It knows nothing of the pot or the screen, and signals what should be done with them.
class VisitFlow : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Step step READ step NOTIFY changed)
    Q_PROPERTY(Dialog dialog READ dialog NOTIFY changed)
    /// The id of the piece that is being copied, and the code of the kept pot. Either may be empty.
    Q_PROPERTY(QString piece READ piece NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    /// What the Problem dialog says.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    /// Staff have the screen.
    Q_PROPERTY(bool paused READ paused NOTIFY changed)
    /// False while a step is so new that a tap must be the second of a double one.
    Q_PROPERTY(bool settled READ settled NOTIFY settledChanged)
    Q_PROPERTY(bool browsing READ browsing NOTIFY changed)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed)
    Q_PROPERTY(bool canStartAgain READ canStartAgain NOTIFY changed)
    /// From 0 for kneading to 4 for keeping, or -1 outside those.
    Q_PROPERTY(int progress READ progress NOTIFY changed)

    /// The steps that a museum may leave out.
    Q_PROPERTY(bool offersKneading MEMBER offersKneading NOTIFY changed)
    Q_PROPERTY(bool offersHandwork MEMBER offersHandwork NOTIFY changed)
    Q_PROPERTY(bool offersGlazing MEMBER offersGlazing NOTIFY changed)
    Q_PROPERTY(bool offersKeeping MEMBER offersKeeping NOTIFY changed)
    /// The pot on the stage has something that its maker would miss.
    Q_PROPERTY(bool potHasWork MEMBER potHasWork NOTIFY setupChanged)
    /// The pot, or the piece that it copies, has handwork. The way on, and the way back, then lead through that step.
    Q_PROPERTY(bool potNeedsHandwork MEMBER potNeedsHandwork NOTIFY setupChanged)
    Q_PROPERTY(int settlingMs MEMBER settlingMs NOTIFY setupChanged)

public:
    enum class Step {
        /// Before `begin`.
        None,
        Attract,
        Knead,
        /// Choosing a piece to copy.
        Pick,
        /// The clay is on its way to the wheel.
        Centre,
        Shape,
        Glaze,
        /// Choosing the fire.
        Kiln,
        Firing,
        Admire,
        Saving,
        Kept,
        Gallery,
        /// Looking at a pot from the gallery.
        View,
        /// Handles, lids and carving: a side trip between Shape and Glaze.
        Handwork
    };
    Q_ENUM(Step)
    /// The questions, up to FindPot, end with their step. The others outlast it.
    enum class Dialog { Closed, Resume, StartAgain, Keep, FindPot, Language, Access, Problem };
    Q_ENUM(Dialog)
    enum class FirstPot { Missing, Draft, Opened };
    Q_ENUM(FirstPot)

    bool offersKneading = true;
    bool offersHandwork = true;
    bool offersGlazing = true;
    bool offersKeeping = true;
    bool potHasWork = false;
    bool potNeedsHandwork = false;
    int settlingMs = 500;

    explicit VisitFlow(QObject* parent = nullptr);

    /// What the draft says. It comes before `begin`.
    void recall(SavedVisit visit) { m_recalled = std::move(visit); }
    /// `firstStep` is as `--start` gives it, or empty.
    Q_INVOKABLE void begin(const QString& firstStep, pottery::VisitFlow::FirstPot pot, bool isFired);

    // What the visitor does on a screen. None of it counts under a dialog, or before the step has settled.

    /// The screen's main button. It names its step, so that a late press cannot finish another.
    Q_INVOKABLE void finish(pottery::VisitFlow::Step step);
    Q_INVOKABLE void goBack();
    Q_INVOKABLE void startAgain();
    /// A Workpiece.Lump.
    Q_INVOKABLE void chooseLump(int size);
    Q_INVOKABLE void showPieces();
    Q_INVOKABLE void showHandwork();
    /// An empty id declines them all.
    Q_INVOKABLE void choosePiece(const QString& id);
    Q_INVOKABLE void showGallery();
    Q_INVOKABLE void choosePot(const QString& path);

    /// For FindPot, Language and Access. The flow opens the others itself.
    Q_INVOKABLE void open(pottery::VisitFlow::Dialog dialog);
    Q_INVOKABLE void answer(pottery::VisitFlow::Dialog dialog, bool isYes);
    Q_INVOKABLE void noteChoices(const QString& language, const QStringList& access);

    // What happens without the visitor.

    Q_INVOKABLE void clayArrived();
    Q_INVOKABLE void kilnCooled();
    /// The code is empty if the pot could not be kept.
    Q_INVOKABLE void savingEnded(const QString& code);
    Q_INVOKABLE void potOpened();
    /// It is shown once no other dialog is.
    Q_INVOKABLE void reportProblem(const QString& problem);
    /// The visitor has gone.
    Q_INVOKABLE void abandon();
    /// Work that is not kept yet waits for as long as staff stay.
    Q_INVOKABLE void setPaused(bool isPaused);

    [[nodiscard]] Step step() const { return m_step; }
    [[nodiscard]] Dialog dialog() const;
    [[nodiscard]] QString piece() const { return m_piece; }
    [[nodiscard]] QString code() const { return m_code; }
    [[nodiscard]] QString problem() const { return m_problem; }
    [[nodiscard]] bool paused() const { return m_isPaused; }
    [[nodiscard]] bool settled() const { return !m_settling.isActive(); }
    [[nodiscard]] bool browsing() const { return m_step == Step::Gallery || m_step == Step::View; }
    [[nodiscard]] bool canGoBack() const { return stepBack() != Step::None; }
    [[nodiscard]] bool canStartAgain() const;
    [[nodiscard]] int progress() const;
    /// The pot on the stage is the visitor's, and is not kept yet.
    [[nodiscard]] bool isDrafting() const;
    /// Where to come back to after a crash.
    [[nodiscard]] SavedVisit saved() const;

signals:
    void changed();
    /// Apart from `changed`, because a change of step may change the pot, and would then be told of inside itself.
    void setupChanged();
    void settledChanged();
    /// It comes after all that is bound to the step has followed it.
    void entered(pottery::VisitFlow::Step step);
    /// For the counts: "knead", "shape", "glaze", "fire" or "keep".
    void reached(const QString& milestone);
    /// Another pot is about to be begun.
    void potLeft();
    /// The next visitor must find nothing of this one's.
    void ended();

    // What should be done with the pot.

    void freshStartWanted(bool isForNewVisitor);
    void lumpWanted(int size);
    void pieceWanted(const QString& id);
    void sameShapeWanted();
    void firingWanted();
    /// These are answered by `savingEnded` and `potOpened`.
    void savingWanted();
    void openingWanted(const QString& path);
    /// The gallery needs the stage, and has given it back.
    void potPutAside();
    void potTakenBack();
    /// The visitor's own come back, after a crash or after staff.
    void choicesRestored(const QString& language, const QStringList& access);

private:
    [[nodiscard]] bool listens() const;
    [[nodiscard]] bool hasUnkeptWork() const;
    [[nodiscard]] Step openingStep() const { return offersKneading ? Step::Knead : Step::Shape; }
    [[nodiscard]] Step lastWetStep() const { return offersHandwork && potNeedsHandwork ? Step::Handwork : Step::Shape; }
    [[nodiscard]] Step stepBack() const;
    [[nodiscard]] Step recalledStep(bool isFired) const;

    /// `change` is what happens to the pot. It comes between the change of step and the news of it.
    void enter(Step step, const std::function<void()>& change = {});
    void ask(Dialog dialog, std::function<void()> ifYes = {});
    void beforeLosingWork(std::function<void()> action);
    void leavePot();
    void beginAfresh(bool isForNewVisitor);
    void enterGallery();
    void end();

    Step m_step = Step::None;
    Dialog m_dialog = Dialog::Closed;
    std::function<void()> m_ifYes;
    QString m_piece;
    QString m_code;
    QString m_problem;
    QString m_language;
    QStringList m_access;
    bool m_isPaused = false;
    Step m_stepBeforeGallery = Step::None;
    bool m_workIsAside = false;
    SavedVisit m_recalled;
    QTimer m_settling;
};

} // namespace pottery
