field: survival
cues: survival analysis|function|time|model, censored, censoring, hazard function|rate|ratio, time-to-event, concordance index, competing risk
code_cues: |
  \b(predict_surv\w*|baseline_hazards?\w*|durations|cum_hazard)\b
roles:
  event-time-model:
    is: Decides how the distribution of the event time is described.
    cues: output, survival|hazard model|parameterization, time distribution
    rank: core
    techniques:
      proportional-hazards:
        is: A risk score multiplies a baseline hazard that all share.
        names: proportional hazard, Cox model|regression
        labels: cox
        code: |
          compute_baseline_hazards|CoxPH\w*\(
      discrete-hazard:
        is: Each interval gets a chance of the event, given survival so far.
        names: discrete-time hazard, logistic hazard, conditional hazard + interval
        code: |
          NLLLogistiHazard|hazard = [^\n]*sigmoid
      discrete-mass:
        is: A softmax spreads the event's probability over the intervals.
        names: probability mass function, multi-task logistic regression, joint distribution + first hitting time
        labels: pmf
        code: |
          def predict_pmf\(
      parametric:
        is: The parameters of a distribution, or of a mixture, are predicted.
        names: Weibull, log-normal, accelerated failure time
      continuous-hazard:
        is: The hazard is a free function of time, which is integrated.
        names: piecewise constant hazard, ordinary differential equation + hazard
      non-parametric:
        is: Curves are estimated within groups of similar subjects.
        names: survival forest|tree, Nelson-Aalen

  survival-loss:
    is: Decides what training maximises under censoring.
    cues: loss, objective
    after: event-time-model
    rank: core
    techniques:
      partial-likelihood:
        is: Each event must outrank those still at risk.
        names: partial likelihood|log-likelihood
        code: |
          Cox\w*Loss\(
      likelihood:
        is: The full likelihood of events and censored times.
        names: negative log-likelihood, censored likelihood
        code: |
          NLL\w*Loss\(
      with-ranking:
        is: A term for ordering pairs correctly is added or used alone.
        names: ranking loss
        code: |
          rank_loss
        beats: likelihood

  risks:
    is: Decides how many kinds of event are modelled.
    cues: competing risk, event type
    default: single
    techniques:
      single:
        is: There is one kind of event.
        labels: none
      competing:
        is: Several kinds compete, each with its own output.
        names: competing risk, cause-specific

  shared/learner: {rank: usual}
  shared/backbone: {rank: usual}
  shared/loss: {rank: hidden}
