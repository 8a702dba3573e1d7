field: knowledge-tracing
cues: knowledge tracing, knowledge state|concept|component, student + exercise|question + correct|response, ASSISTments, mastery, EdNet
code_cues: |
  \b(num_c|n_question|n_pid|num_skills?|qa_embed\w*|interaction_emb)\b
roles:
  state-model:
    is: Decides how a learner's history becomes a state of knowledge.
    cues: sequence model|encoder, knowledge state
    rank: core
    techniques:
      recurrent:
        is: A recurrent network steps through the answers.
        names: LSTM, recurrent neural network, GRU
        code: |
          \b(LSTM|GRU)\w*\(
      memory:
        is: A memory with a slot for each concept is read and written.
        names: key-value memory, memory-augmented, erase + add vector
        code: |
          \b(Mk|Mv0|erase\w*)\b
        beats: recurrent
      attention:
        is: The next question attends to earlier answers.
        names: self-attention, self-attentive, Transformer
        code: |
          Multi[hH]eadAttention\(|Transformer\w*\(
      graph:
        is: States of related concepts update one another along a graph.
        names: graph neural|convolutional network
        beats: recurrent
      probabilistic:
        is: A hidden Markov or logistic model with few parameters.
        hints: hidden Markov, logistic regression

  item-representation:
    is: Decides what identifies an exercise.
    cues: question|exercise embedding|representation
    default: concept
    rank: core
    techniques:
      concept:
        is: Only the concept that it tests.
        labels: skill
      question:
        is: The question has a vector of its own, beside its concept.
        names: question|exercise embedding + concept|category|skill embedding
      difficulty:
        is: The concept's vector is shifted by the question's difficulty.
        names: Rasch, difficulty parameter
        code: |
          difficult_param
        beats: question
      text:
        is: The wording of the exercise is encoded.
        names: exercise text|content

  forgetting:
    is: Decides how the passing of time weakens old answers.
    cues: forgetting, time decay
    after: state-model
    default: none
    rank: core
    techniques:
      decay:
        is: Influence decays with distance or elapsed time.
        names: monotonic attention, exponential decay, Hawkes process, linear bias
        code: |
          total_effect
      features:
        is: Time gaps and counts of repetition are further inputs.
        names: time gap, lag time, elapsed time, interval time
        code: |
          \b(rgap|sgap)\w*

  prediction-layer:
    is: Decides how the state becomes the chance of a right answer.
    cues: prediction, output layer
    default: network
    techniques:
      network:
        is: Dense layers and a sigmoid.
        labels: mlp
      item-response:
        is: Ability minus difficulty passes through a sigmoid.
        names: item response theory + ability
        code: |
          stu_ability|que_diff

  shared/learner: {rank: hidden}
  shared/backbone: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/position-encoding: {rank: usual}
