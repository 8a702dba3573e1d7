field: preference-tuning
cues: human feedback|preference, RLHF, preference optimization|data|dataset|pair|learning, reward model, reference policy|model, DPO, GRPO, alignment + language model, AlpacaEval, supervised fine-tuning, SFT, Bradley-Terry, verifiable reward, chosen + rejected
code_cues: |
  \b(chosen|rejected)_(logps|rewards|input_ids|logits)\b
  \bref_(model|policy|logprobs?|per_token_logps)\b
  \b(reward_funcs|reward_model|completion_mask|completion_ids|SFTConfig)\b
roles:
  response-source:
    is: Decides where the responses that the model trains on come from.
    cues: online or offline, data collection|source, sampling, on-policy
    default: offline
    rank: core
    techniques:
      offline:
        is: Responses come from a fixed data set prepared before training.
        names: offline + preference|dataset|method|setting, static|fixed preference? dataset
        labels: off-policy, static, fixed dataset, pre-collected
      iterative:
        is: Training runs in rounds, and before each the latest model generates a new data set.
        names: iterative DPO|training|preference|alignment, self-rewarding, self-play, each iteration|round + generate|sample
        kind_of: online
      online:
        is: The model being trained samples new responses at every step.
        names: online DPO|RL|RLHF|feedback|sampling|preference|reinforcement, on-policy + sample|response|generation|data, sample + from current|old policy, rollout
        labels: on-policy
        code: |
          \b(batch_generation|_generate_and_score\w*|_generate_completions|_generate_vllm)\(
          \.generate\( && \b(get_reward|judge|reward_fn|advantages)\b
        beats: offline

  feedback:
    is: Decides the form of the signal that says which responses are good.
    cues: feedback type|format|form, supervision, training signal, preference data format, label
    after: response-source
    rank: core
    techniques:
      demonstrations:
        is: Good responses are given to imitate, with no comparison.
        hints: demonstration data, instruction tuning
        labels: sft, supervised
        code_hints: |
          DataCollatorForLanguageModeling\( && !rejected|reward
      pairwise:
        is: Each prompt has a pair of responses, a preferred and a rejected one.
        names: preference pair, pairwise preference|comparison|feedback, chosen|preferred|winning + rejected|dispreferred|losing, paired preference|data
        labels: pairs, paired
        code: |
          \w*chosen\w* - [\w.]*rejected\w*
      listwise:
        is: Several responses to one prompt are ranked in order.
        names: list-wise, Plackett-Luce, ranked list, preference ranking, ranking of + response
      binary:
        is: Each single response is marked only as desirable or undesirable, with no pair.
        names: binary signal|feedback, desirable + undesirable, unpaired, thumbs-up
        labels: pointwise, unary
        code: |
          \b(un)?desirable\w*\b|\bunpair\w*\(
        beats: pairwise
      scalar-reward:
        is: Each response gets a number from a reward model or a reward function.
        names: scalar reward, reward score|signal
        labels: scalar, score, reward
        code: |
          \badvantages?\b && \brewards?\b

  reward-source:
    is: Decides what scores the responses during training.
    cues: reward model|source|function|signal, explicit or implicit reward, judge, verifier
    heads: reward model?
    after: feedback
    rank: core
    techniques:
      implicit:
        is: No separate reward model is trained; the policy's own log-probabilities act as the reward.
        names: implicit reward, reward-model-free, reward reparameterization
        labels: none, direct
        code: |
          \bchosen_rewards = \(?\s*[^\n]*beta
      reward-model:
        is: A separate model, trained on preference comparisons, scores each whole response.
        names: train|learn|learned|fit + reward|preference model, outcome reward model, outcome supervision, ORM
        hints: reward model
        labels: explicit, learned
        code: |
          \bget_reward\(|\breward_model\(
      process-reward:
        is: A model scores every step of the reasoning.
        names: process reward|supervision, PRM, step-level|step-wise reward
        beats: reward-model
      verifier:
        is: A rule or program checks the answer, such as an exact match or unit tests.
        names: verifiable|rule-based|accuracy reward, RLVR, unit test + reward
        labels: rule-based, function, programmatic
        code: |
          \breward_funcs?\b
        beats: reward-model
      model-judge:
        is: A prompted language model compares or grades the responses.
        names: AI feedback, RLAIF, LLM-as-a-judge + reward|training|annotate, constitutional AI, LLM annotator
        code: |
          \.judge\(
        beats: reward-model

  preference-objective:
    is: Decides the loss that moves the policy towards better responses.
    cues: loss function?, objective, optimization algorithm, policy update
    heads: loss, objective, preference optimization
    after: reward-source, reference, advantage-baseline
    rank: core
    techniques:
      likelihood:
        is: Next-token cross-entropy on the given responses.
        hints: supervised fine-tuning
        labels: sft, cross-entropy, supervised
        code_hints: |
          DataCollatorForLanguageModeling\( && !rejected|reward
        implies: feedback/demonstrations
      best-of-n:
        is: Several responses are sampled, and the model is fine-tuned on those with the highest reward.
        names: rejection sampling fine-tuning, reward-ranked, best-of-N + fine-tune|distill|train, RAFT, reinforced self-training, expert iteration
        labels: rejection sampling
        implies: response-source/iterative
      logistic:
        is: A log-sigmoid of the margin between the preferred and the rejected response, as in the Bradley-Terry model.
        names: direct preference optimization, DPO loss|objective, logistic|sigmoid loss, Bradley-Terry objective|loss
        labels: sigmoid, dpo, bradley-terry, log-sigmoid
        code: |
          logsigmoid\([^\n]*(beta|logits)
        implies: feedback/pairwise, reward-source/implicit
      hinge:
        is: The preferred response must outscore the rejected one by a margin, beyond which there is no loss.
        names: hinge loss, rank|ranking|calibration loss, likelihood calibration, SLiC
        code: |
          relu\(1 - [^\n]*logits && !logsigmoid\(
        implies: feedback/pairwise, reward-source/implicit
      squared:
        is: The margin between the two responses is regressed to a fixed target by a squared error.
        names: identity preference optimization, IPO, squared|square loss, regress + reward difference, regress relative reward
        labels: mse, regression
        code: |
          \(logits - 1 / \(2 \* [\w.]*beta\)\) \*\* 2 && !logsigmoid\(
        implies: feedback/pairwise, reward-source/implicit
      odds-ratio:
        is: A log-sigmoid of the log ratio between the odds of the preferred and the rejected response.
        names: odds ratio, ORPO
        code: |
          \blog_odds\w*\b
        beats: logistic
        implies: feedback/pairwise, reference/none, likelihood-term/chosen-likelihood, reward-source/implicit
      prospect:
        is: Each response's gain or loss against a reference point passes through a saturating utility function.
        names: Kahneman-Tversky, prospect theory|theoretic, KTO, human-aware loss, loss aversion
        labels: utility
        code: |
          1 - [\w.]*sigmoid\([^\n]*\b(kl|KL)\b
        beats: logistic
        implies: feedback/binary, reward-source/implicit
      binary-classifier:
        is: The implicit reward is trained as the logit of a classifier of good against bad responses.
        names: binary classifier optimization, BCO, noise contrastive alignment
        code: |
          logsigmoid\([^\n]*rewards? - [\w.]*(delta|mean)
        beats: logistic
        implies: feedback/binary, reward-source/implicit
      policy-gradient:
        is: The log-probability of each sampled response is raised in proportion to its advantage.
        names: vanilla policy gradient, REINFORCE-style, REINFORCE estimator|loss|objective|gradient
        hints: policy gradient
        labels: pg
        code: |
          -\s*\(?\w*(adv\w*|reward\w*) \* \w*log_?p|-\s*\(?\w*log_?p\w* \* \w*(adv|reward)
        implies: response-source/online, feedback/scalar-reward
      clipped-policy-gradient:
        is: A policy gradient whose probability ratio to the sampling policy is clipped.
        names: proximal policy optimization, PPO, GRPO, clipped surrogate|objective, clip-higher, group relative policy optimization
        labels: clipped pg, clipped
        code: |
          (clamp|clip)\(\s*(\w*ratio\w*|coef_1),
        beats: policy-gradient
        implies: response-source/online, feedback/scalar-reward
      game:
        is: The policy seeks the Nash equilibrium of a two-player game under a general preference model.
        names: Nash equilibrium|learning|policy, two-player + game, mirror descent
        beats: logistic

  reference:
    is: Decides whether a frozen copy of the starting model anchors training.
    cues: reference model|policy, KL regularization|penalty|constraint, anchor
    default: frozen-reference
    rank: core
    techniques:
      none:
        is: No reference model is consulted, and there is no KL term.
        names: reference-free, reference-model-free, without|no|eliminate|remove + need for reference, without reference model|policy, remove|exclude KL
        labels: reference-free
        code: |
          \b(chosen|policy_chosen)_logps\b && \blogsigmoid\( && !\b(ref|reference)_\w*logps\b
        beats: frozen-reference
      frozen-reference:
        is: Log-probabilities are compared with those of a frozen copy, through a ratio or a KL penalty.
        names: reference model|policy, KL penalty|regularization|constraint
        labels: frozen, fixed, kl, reference
        code: |
          - \(?[\w.]*\b(ref|reference)_\w*log_?(ps?|probs?|ratios?)\w*|\bref_\w*log_?p\w* -
      moving-reference:
        is: The reference is refreshed from the policy during training, by copying or averaging.
        names: update|reset reference model|policy, moving average + reference
        code: |
          \bsync_ref_model = True
        kind_of: frozen-reference

  advantage-baseline:
    is: Decides what is subtracted from a response's reward to form its advantage.
    cues: baseline, advantage estimation|estimator, critic, value model, variance reduction
    heads: baseline, advantage estimation
    after: reward-source
    default: none
    rank: core
    techniques:
      critic:
        is: A learned value network predicts the return at each token.
        names: value model|network|head|function, critic model|network, generalized advantage estimation, GAE
        labels: value, learned value
        code: |
          \b(vf_loss\w*|vpreds?|lastgaelam)\b
      group-mean:
        is: The mean reward of a group of responses to the same prompt, often with division by their standard deviation.
        names: group relative|normalized|baseline, GRPO, group + mean|average reward|score
        labels: group
        code: |
          rewards?\w* - \w*(mean_grouped|group\w*_mean)\w*
        beats: critic
      leave-one-out:
        is: The mean reward of the other responses to the same prompt.
        names: leave-one-out, RLOO
        code: |
          \(\w*(reward|sum)\w*(\.sum\([^\n]*\))? - \w*reward\w*\) / \([\w.]+ - 1\)
        beats: critic, group-mean
      greedy-response:
        is: The reward of the greedily decoded response to the same prompt.
        names: greedy + baseline, ReMax, self-critical
        beats: critic
      batch-mean:
        is: The mean reward over the whole batch, or a running average.
        names: global advantage|batch normalization, moving average baseline

  length-control:
    is: Decides how the objective is kept from favouring long responses.
    cues: length normalization|bias, verbosity
    after: preference-objective
    default: none
    techniques:
      length-normalized:
        is: A response's log-probability is averaged over its tokens, not summed.
        names: length-normalized, length normalization, average log probability|likelihood
        labels: average, mean
        code: |
          \baverage_log_prob ?= ?True
      length-penalty:
        is: A penalty that grows with the response's length enters the reward or the margin.
        names: length penalty|regularization|regularized, overlong + penalty|shaping|punishment

  likelihood-term:
    is: Decides whether a supervised likelihood term is added to the preference or reward loss.
    cues: SFT|NLL term|loss, auxiliary supervised loss
    after: preference-objective
    default: none
    techniques:
      chosen-likelihood:
        is: The negative log-likelihood of the preferred response is added to the loss.
        names: NLL|SFT term|regularizer, NLL loss, negative log-likelihood + chosen|preferred|winning, behavior cloning regularizer
        labels: nll, sft
        code: |
          \bloss\w* = [^\n]*(\+ [^\n]*nll_loss|nll_loss\w* [-+]) && !_alpha is not None
      pretraining-mix:
        is: Gradients of the pretraining loss are mixed in.
        names: pre-training gradient|mix, PPO-ptx
        code: |
          \bptx_(coef|loss)\b

  preference-margin:
    is: Decides whether the preferred response must win by a set amount.
    cues: margin, offset
    after: preference-objective
    default: none
    techniques:
      target-margin:
        is: A fixed or reward-dependent offset is subtracted from the difference between the two responses.
        names: target reward? margin, reward margin + hyperparameter, DPO with offset
        code: |
          \bgamma_logratios\b && !['"]sigmoid['"]

  credit-granularity:
    is: Decides whether the loss treats a response as a whole, by step or by token.
    cues: granularity, token-level or sequence-level, loss aggregation
    after: preference-objective
    default: sequence
    rank: detail
    techniques:
      sequence: {is: One term stands for the whole response., names: sequence-level|response-level|sample-level}
      step: {is: Each reasoning step has its own term., names: step-level|step-wise + preference|optimization|DPO}
      token: {is: Each token has its own term., names: token-level|token-wise + loss|reward|objective|optimization|DPO}

  shared/backbone: {rank: hidden}
  shared/learner: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/block-layout: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/attention-pattern: {rank: hidden}
  shared/pretraining: {rank: hidden}
  shared/regularization: {rank: hidden}
  shared/ensembling: {rank: hidden}
