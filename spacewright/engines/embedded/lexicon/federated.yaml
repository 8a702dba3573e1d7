field: federated
cues: federated learning|optimization|averaging, communication round, local update|epoch|model, global model, client + server, non-IID, FedAvg, client drift
code_cues: |
  (?i)\b(num_clients|selected_clients|client_(id|idx|models?)|clients_per_round)\b
  (?i)\b(global_(model|rounds?|params)|local_epochs?|server_round|aggregate_(fit|train|parameters))\b
roles:
  local-objective:
    is: Decides how a client's training is kept from drifting away from the global model.
    cues: local objective|training|loss|regularization, client update|objective, drift correction
    default: none
    rank: core
    techniques:
      none:
        is: Clients minimise their plain task loss.
        labels: plain, standard
      proximal:
        is: A penalty on the distance to the global weights is added.
        names: proximal term, Moreau envelope
        code: |
          (?i)proximal_(term|mu)|\bmu\W* \* \(\w+(\.data)? - |PerturbedGradientDescent\(
      control-variates:
        is: Gradients are corrected by stored estimates of the gap between local and global directions.
        names: control variate
        hints: variance reduction
        code: |
          (?i)\b(c_(global|local)|(global|client|server)_c|control_variate\w*)\b
      dynamic-regularizer:
        is: A linear term, updated every round, aligns each client's optimum with the global one.
        names: dynamic regularizer|regularization, ADMM, local drift variable
        beats: proximal
      representation-alignment:
        is: Local features are drawn towards those of the global model or to class prototypes.
        names: model-contrastive, global prototype + regularization|loss|local
        labels: contrastive
        code: |
          cosine_similarity\( && (?i)global|old_model
          (?i)global_protos
      distillation:
        is: The local model also matches the predictions of the global model or a generator.
        names: local + distillation + global, mutual learning
        code: |
          KLDivLoss\(|kl_div\(

  aggregation:
    is: Decides how the server combines what the clients send.
    cues: aggregation rule?, server update, combine update
    heads: aggregation
    after: local-objective, shared-content
    default: weighted-average
    rank: core
    techniques:
      weighted-average:
        is: The clients' models are averaged, weighted by their amounts of data.
        hints: weighted average, model averaging
        labels: fedavg, mean
      normalized-average:
        is: Updates are divided by each client's number of local steps before averaging.
        names: normalized averaging
        code: |
          \btau_eff\b
      server-momentum:
        is: The server applies the mean update with momentum.
        names: server momentum
        code: |
          server_momentum
          \bmomentum_vector\b
      adaptive-optimizer:
        is: The server treats the mean update as a gradient for Adam, Yogi or Adagrad.
        names: adaptive server|federated optimizer|optimization, FedAdam, FedYogi
        code: |
          self\.v_t\b|\bbeta_?2\b && (?i)server|aggregate
        beats: server-momentum
      robust:
        is: A median, trimmed mean or distance test discards outlying updates.
        names: trimmed mean, coordinate-wise|geometric median, Krum, Byzantine-robust
        code: |
          \bmedian\(|trim_mean|(?i:krum)
      matching:
        is: Neurons are aligned across clients before they are averaged.
        names: matched averaging, permutation + neuron + match
      distillation:
        is: The server's model is distilled from the clients' predictions.
        names: ensemble distillation, data-free + distillation
      loss-weighted:
        is: Clients with higher loss weigh more, for fairness.
        names: q-fair, agnostic federated, reweight + device|client + loss

  personalization:
    is: Decides whether and how each client ends with a model of its own.
    cues: personalization, personalized model
    default: none
    rank: core
    techniques:
      none:
        is: All clients use one global model.
        labels: global
      local-layers:
        is: Some layers, such as the head, stay on the client and are never averaged.
        names: personalization|personalized|local layer|head, client-specific head|classifier, shared representation + local
        labels: decoupling, partial
        code: |
          model\.base\.parameters\(
      local-normalization:
        is: Batch-normalisation layers stay on the client.
        names: local batch normalization
        code: |
          ['"]bn['"] not in
        kind_of: local-layers
      fine-tuning:
        is: The global model is an initialisation, perhaps meta-learned, that each client adapts.
        names: MAML, meta-learning, local fine-tuning
      personal-model:
        is: Each client trains a second model that is tied to, or mixed with, the global one.
        names: personalized model + regularization|regularized|mixture, mixture of local and global
        code: |
          (?i)\b(model_per|personal\w*_(model|params))\b
      clustering:
        is: Similar clients are grouped and share a model.
        names: clustered federated, cluster identity

  shared-content:
    is: Decides what clients send to the server.
    cues: communicated|exchanged|shared information, upload
    default: weights
    techniques:
      weights: {is: Model weights or their updates are sent., labels: 'parameters, model, gradients'}
      predictions:
        is: Outputs on shared data are sent.
        names: logit|prediction + public dataset|data
        labels: logits
      prototypes:
        is: Mean features of each class are sent.
        names: local prototype + server|send|aggregate

  compression:
    is: Decides how messages are made smaller.
    cues: compression, communication cost
    default: none
    techniques:
      quantization: {is: Updates are sent in few bits., names: 'quantize + update|gradient, signSGD'}
      sparsification: {is: Only some entries or a sketch are sent., names: 'sparsification, count sketch'}

  privacy:
    is: Decides how updates are hidden from the server.
    cues: privacy
    default: none
    techniques:
      differential-privacy:
        is: Updates are clipped and noise is added.
        names: clip + update|gradient + Gaussian noise, privacy budget|accountant
        code: |
          noise_multiplier
      secure-aggregation:
        is: Masks or encryption reveal only the sum.
        names: secure aggregation protocol, homomorphic encryption + encrypt

  client-selection:
    is: Decides which clients take part in a round.
    cues: client selection|sampling|participation
    default: random
    techniques:
      random: {is: A random fraction is drawn., labels: uniform}
      guided:
        is: Clients are chosen by loss, utility or speed.
        names: biased|guided client|participant selection
      asynchronous:
        is: Updates are applied as they arrive, discounted by staleness.
        names: asynchronous + aggregation|federated, staleness

  shared/backbone: {rank: detail}
  shared/learner: {rank: hidden}
