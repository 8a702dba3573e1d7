field: recommendation-clicks
cues: click-through rate, CTR, click prediction, pairwise interaction, interaction between variable|feature, sparse predictor|input, feature interaction, cross|combinatorial feature, factorization machine, multi-field, feature field, online|display advertising, user response, sparse feature, conversion rate, Criteo, Avazu
code_cues: |
  (?i)\b(sparse_?feat\w*|dnn_feature_columns|linear_feature_columns)\b
  (?i)\b(num_(feature_)?fields?|field_(size|dims|num)|n_fields)\b
  (?i)first_order_linear|square_of_sum|ctr_?model|Context\w*Recommender
roles:
  field-embedding:
    is: Decides how many embedding vectors stand for each categorical feature value.
    cues: embedding layer|table, feature embedding|representation, lookup, field-aware
    default: shared
    rank: core
    techniques:
      shared:
        is: Each feature value has one single embedding vector, reused in all its interactions.
        names: share same + feature embedding, shared feature? embedding
        labels: single, plain, standard, one, lookup
      field-aware:
        is: Each feature keeps a separate embedding for every other field or operation that it interacts with.
        names: field-aware|operation-aware embedding|factorization|latent, several|multiple latent vector + field
        labels: per-field, per-pair
        code: |
          (?i)(field|operation)_?aware\w*\(|second_order_embedding|\bffm\w*\(
          \[(i|f1)\]\[:, ?(j|f2)\] \* \w+\[(j|f2)\]\[:, ?(i|f1)\]
        beats: shared
        implies: explicit-interaction/factorization-machine, interaction-order/second-order
      pretrained:
        is: The embeddings are initialised from a factorisation model that was trained beforehand.
        names: initialize|pre-train + embedding|layer + by|with|using FM
        kind_of: shared
      hashed:
        is: Feature values are hashed or composed from smaller tables, so that they share rows.
        names: hash|compositional embedding, quotient-remainder
        hints: hashing trick

  feature-reweighting:
    is: Decides whether field embeddings are rescaled by input-dependent importance weights before they interact.
    cues: feature|field importance|reweighting|gating|selection|refinement, reweight, rescale embedding, input-aware
    after: field-embedding
    default: none
    rank: core
    techniques:
      squeeze-excitation:
        is: Each field is pooled to a scalar, and a small bottleneck network turns these into one weight a field.
        names: SENET, squeeze-excitation, squeeze-and-excitation
        code: |
          (?i)self\.excitation\(|\bSENet\w*\(
        labels: se
      input-aware:
        is: A factor-estimating network reads the whole instance and gives each feature a multiplier for its weight and embedding.
        names: input-aware factor|weight|factorization, factor estimating network
        code: |
          (?i)input_aware\w* =|factor_estimating|\bfen\w*\(|\brefined_\w+ = \w+ \* 
        labels: factor network
      gate:
        is: A learned gate or instance-guided mask multiplies the embeddings elementwise.
        names: instance-guided mask, feature|embedding gating|gate, mask-block
        labels: mask
        code: |
          (?i)\bMaskBlock\(|FeatureSelection\(|feature_gat(e|ing)\w*\(

  explicit-interaction:
    is: Decides which dedicated operator explicitly crosses the features of different fields.
    cues: explicit? feature interaction|crossing|cross, interaction layer|operator|function, combine field
    heads: interaction layer|network, cross network|layer
    after: feature-reweighting, field-embedding
    default: none
    rank: core
    techniques:
      none:
        is: No operator multiplies features; the embeddings are only concatenated or summed.
        labels: implicit, concat
      pairwise-product:
        is: Pairs of embeddings are multiplied, as dot products or element by element.
        labels: product, pairwise, multiplicative
      factorization-machine:
        is: The inner products of all pairs of field embeddings are summed into one scalar.
        names: FM component|layer|part, factorized interaction|parameter
        hints: factorization machine, FM, pairwise + inner|dot product
        labels: fm, pairwise dot, inner product, dot
        code: |
          (?i)square_(of_)?sum && (?i)sum_(of_)?square
          \b(FM|FFM)\w*\(
        kind_of: pairwise-product
        implies: interaction-order/second-order, pair-pooling/sum
      bi-interaction:
        is: The elementwise products of all embedding pairs are sum-pooled into one vector, which later layers read.
        names: bi-interaction, bilinear interaction pooling
        labels: hadamard pooling
        code: |
          (?i)Bi_?Interaction\w*\(|\bbi_pooling\(|(FactorizationMachine|FM)\w*\([^\n]*reduce_sum ?= ?False
        kind_of: pairwise-product
        beats: factorization-machine
        implies: interaction-order/second-order, pair-pooling/sum
      field-weighted:
        is: The inner product of each pair of features is scaled by a learned weight or matrix for its pair of fields.
        names: field-weighted|field-matrixed|field-embedded factorization, field pair + weight|matrix
        code: |
          (?i)\b(fwfm|fmfm|fefm)\w*\(|field_pair_(weight|emb)
        kind_of: factorization-machine
      attention-weighted-pairs:
        is: A small attention network scores the elementwise product of every pair of embeddings, and the products are pooled by those weights.
        names: attentional factorization, attention-based pooling + interaction|interacted, attention network + pairwise|interaction
        labels: attentional fm, pair attention
        code: |
          (?i)\bafm_?layer\(|AttentionalFactorization\w*\(
          \b(row|col)\b && (?i)self\.att\w*|softmax && \bp \* q\b|mul\(p, q\)
        kind_of: pairwise-product
        beats: factorization-machine, bi-interaction, product-layer
        implies: interaction-order/second-order, pair-pooling/attention
      product-layer:
        is: The inner or outer product of each pair of embeddings is kept apart and passed on as a feature.
        names: product layer, product-based neural, inner|outer product layer|neural, dot product + all pair + embedding + concatenate, kernel product
        labels: inner product, outer product
        code: |
          (?i)(inner|outt?er)_?product\w*\(|DotInteraction\(|InteractionArch\(
        kind_of: pairwise-product
        implies: interaction-order/second-order, pair-pooling/concatenation
      bilinear:
        is: One embedding of each pair is multiplied by a learned matrix and then elementwise by the other.
        names: bilinear-interaction layer, bilinear feature interaction, bilinear-interaction, bilinear function + feature interaction
        code: |
          (?i)bilinear_?(interaction|type)
        beats: factorization-machine, product-layer
        implies: interaction-order/second-order, pair-pooling/concatenation
      cross-network:
        is: Each cross layer multiplies the original input by a linear function of the current state and adds the state back.
        names: cross network|layer, CrossNet, feature crossing + each layer
        labels: cross, dcn
        code: |
          (?i)\bcross_?(net|layer)\w*\(
          \bx_?0\w* \* |(mul|matmul)\(x_?0 && \+ x_?[li]\b
        implies: interaction-order/high-order
      matrix-cross:
        is: Cross layers multiply the input by the current state projected through a full weight matrix instead of a vector.
        names: cross layer|network + weight matrix + full-rank
        code: |
          CrossNetV2\(|parameterization = ['"]matrix['"]$
        kind_of: cross-network
      low-rank-cross:
        is: Cross layers project through a gated mixture of low-rank experts.
        names: mixture of low-rank + expert|cross, low-rank cross
        labels: cross mixture
        code: |
          (?i)Cross\w*Mix\w*\(|LowRankCross\w*\(
        kind_of: cross-network
      compressed-interaction:
        is: Outer products of the current feature maps with the field embeddings are compressed by filters, vector-wise, layer after layer.
        names: compressed interaction network, CIN
        code: |
          (?i)\bcin\(|compressed_?interaction\w*\(
          einsum\(\s*['"]bhd, ?bmd ?-> ?bhmd
        beats: factorization-machine, cross-network
        implies: interaction-order/high-order
        labels: compressed, vector-wise
      self-attention:
        is: The field embeddings attend to each other through stacked multi-head self-attention layers.
        names: interacting layer, multi-head self-attention|self-attentive|attention
        hints: self-attention, self-attentive
        labels: transformer, attention, multi-head
        code: |
          \bMulti[hH]ead(Self)?Attention\(|InteractingLayer\(|TransformerEncoder\w*\(
        implies: interaction-order/high-order
      graph:
        is: Fields are the nodes of a graph and exchange messages along weighted edges.
        names: feature graph, feature interaction graph, graph neural network + feature interaction|field, field + node + edge + interaction
        labels: gnn
        code: |
          (?i)Graph_?Layer\(|\badj_matrix\b|\bfignn\w*\(
        beats: self-attention
        implies: interaction-order/high-order
      logarithmic:
        is: Embeddings are combined in logarithmic or polar space, so that the power of each feature in a product is learned.
        names: logarithmic transformation layer, logarithmic neuron|neural, adaptive-order, Euler interaction|formula
        code: |
          \blog\( && \bexp\( && (?i)ltl|log_?transform|\blnn\b|euler|atan2
        implies: interaction-order/high-order
      convolution:
        is: Convolution and pooling slide over neighbouring field embeddings.
        names: convolutional click, convolutional layer + pooling layer, k-max|p-max pooling
        labels: cnn
        code: |
          \bConv2[dD]\w*\(|KMaxPool\w*\(
        implies: interaction-order/high-order
      manual-crosses:
        is: Hand-picked conjunctions of raw features are fed to a linear model.
        names: cross-product feature? transformation
        code: |
          crossed_col(umn)?s?\b
      tree-leaves:
        is: The leaves that an instance reaches in boosted trees become its crossed features.
        names: boosted decision? tree + feature transformation|transform|leaf
        code: |
          pred_leaf ?= ?True

  pair-pooling:
    is: Decides how the terms computed for every pair of fields are gathered.
    cues: pair pooling|aggregation, pool|aggregate|gather + pairwise|pair term
    after: explicit-interaction
    default: none
    techniques:
      none:
        is: No separate term is formed for each pair of fields.
      sum:
        is: All pair terms are added with equal weight.
      attention:
        is: Pair terms are averaged with weights from a small scoring network.
      concatenation:
        is: Pair terms are kept apart and placed side by side.
        labels: concat

  interaction-order:
    is: Decides the highest order of feature interaction that is modelled explicitly.
    cues: order, degree, how many feature + cross|combination|interaction
    after: explicit-interaction
    default: none
    techniques:
      none:
        is: Features enter one at a time, with no explicit product or combination of them.
        labels: first-order, first, implicit
      second-order:
        is: Only pairs of features, exactly two at a time, are combined.
        hints: second-order|pairwise|order-2 feature? interaction
        labels: pairwise, pairs, second, two, 2nd, order-2, quadratic
      high-order:
        is: Three or more features are combined at once, the degree growing with the number of layers.
        hints: bounded-degree, degree|order + increase|grow + depth
        labels: higher-order, high, higher, arbitrary, multi-order

  linear-term:
    is: Decides whether a first-order linear model of the raw features is added to the output logit.
    cues: linear|wide|first-order term|part|component, memorization, linear score, logistic regression, raw feature + weight
    default: none
    rank: core
    techniques:
      linear:
        is: Each raw feature has a scalar weight, and their weighted sum is added to the prediction.
        names: wide component|part, linear term|part, first-order term|weight, order-1 feature, linear regression part, global bias + weight of + feature, bias + weight of each|i-th feature|variable
        hints: global bias, linear regression, first-order feature|interaction, linear model + joint
        labels: wide, first-order, lr
        code: |
          self\.(\w*first_order\w*|linear_(model|part|layer_wide)|lr_layer|wide\w*)\(
          \bFeaturesLinear\(

  deep-network:
    is: Decides whether a multi-layer perceptron learns implicit interactions, and how it is joined to the explicit part.
    cues: deep component|part|network|branch|tower, DNN, MLP, implicit interaction, parallel or stacked, combination structure
    after: explicit-interaction
    default: none
    rank: core
    techniques:
      none:
        is: The model is shallow, with no hidden fully connected layers.
        labels: shallow, single, explicit only
      parallel:
        is: A perceptron reads the embeddings beside the explicit or linear branch, and the two outputs are summed or concatenated at the end.
        names: wide and deep component, deep component, deep network + in parallel, parallel structure, combination layer + concatenate, two-stream MLP, combine + plain DNN, combine|integrate + with + DNN|MLP, concatenate|sum|add + output of + DNN|MLP|deep, two parallel + network|branch|MLP|stream|component, side by side + DNN|MLP
        hints: jointly train + deep|DNN, DNN + share + embedding, output of + DNN|MLP, two-stream
        labels: side by side, dual, two-branch
        code: |
          (?i)self\.(\w*mlp\w*|\w*dnn\w*|deep\w*)\( && (?i)\+=? \(?(\w*(deep|dnn|mlp)\w*|self\.\w*(deep|dnn|mlp)\w*\()|\b\w*(deep|dnn)\w* \+ |\by_linear \+|cat\w*\([(\[][^\n]*((deep|dnn|mlp)_?out|_(mlp|dnn|deep)\b) && !(?i)(mlp|dnn)\w*\(\s*\[?\s*(\w+_)?(flatten|second_order|pool)
      stacked:
        is: A perceptron sits on top of the interaction layer and reads its output, in sequence.
        names: stacked structure, above|upon|top + interaction|product|pooling|embedding layer + fully connected|hidden layer, feed|fed + concatenate|concatenation|product|interaction|cross + into + MLP|DNN|multilayer, product layer + fully connected|hidden layer, embedding and MLP, fully connected layer + above|top, follow by + MLP|DNN, stack of fully connected|hidden|residual layer|unit, MLP + final prediction
        hints: fully connected layer + prediction|output, multilayer perceptron, deep neural network + our|propose
        labels: serial, sequential, on top
        code: |
          (?i)self\.(\w*mlp\w*|\w*dnn\w*)\((self\.)?(\w+_)?(cross|n?fm_out|fm\b|bn_|inter|prod|pool|afn|flatten_)
          (?i)self\.(\w*mlp\w*|\w*dnn\w*)\( && (?i)(dnn_input|cat)\(\s*[(\[][^\n]*(bi_out|product|bilinear|interact|ffm|second_order|pool)|(inner|outer)_product\)
        code_hints: |
          (?i)self\.(\w*mlp\w*|\w*dnn\w*)\( && \b(MLP\w*|DNN|MultiLayerPerceptron|Sequential)\(

  branch-fusion:
    is: Decides how the outputs of the explicit and the deep branch are joined.
    cues: fusion, join|combine|merge branch|stream|tower, combination layer
    after: deep-network
    default: single
    techniques:
      single:
        is: Only one branch, besides any linear term, reaches the output.
        labels: none
      logit-sum:
        is: Each branch yields its own scalar, and these are added.
        names: sum|add + output|logit of + DNN|deep|MLP
        labels: sum, add
        code: |
          (?i)\+=? \(?(\w*(deep|dnn|mlp)\w*|self\.\w*(deep|dnn|mlp)\w*\() && (?i)(\+=? |= )(self\.)?\w*(fm|cin|cross)\w*(\(|_logit)
      concatenation:
        is: The branches' vectors are joined and read by one output layer.
        names: concatenate + output of|from + two network|branch|stream
        labels: concat
        code: |
          (?i)cat\w*\([(\[][^\n]*((deep|dnn|mlp)_?out|_(mlp|dnn|deep)\b)
      bilinear:
        is: The branches' vectors are multiplied through a learned matrix.
        names: bilinear fusion, interaction aggregation

  behaviour-sequence:
    is: Decides how the user's history of past behaviours is summarised for the candidate item.
    cues: user behavior|history|interest, behavior sequence, historical behavior
    heads: interest layer|network|extractor
    after: field-embedding
    default: none
    rank: core
    techniques:
      pooling:
        is: The embeddings of past items are summed or averaged, whatever the candidate.
        names: sum|average|mean pooling + behavior|history, average + watch|history embedding
        labels: sum, mean
      target-attention:
        is: Each past item is weighted by its relevance to the candidate item.
        names: local activation unit, target attention, target-aware attention, activation unit + candidate
        code: |
          (?i)LocalActivation\w*\(|AttentionSequencePooling\w*\(|SequenceAttLayer\(|(din|target)_?attention\w*\(
        beats: pooling
        labels: attention, din
        hints: attention + candidate|target ad|item + behavior
      recurrent:
        is: A recurrent network, gated by attention to the candidate, follows how interests evolve.
        names: interest evolving|evolution|extractor layer|network, AUGRU, GRU + behavior|interest
        labels: gru, interest evolution
        code: |
          \b(AU|A|Dynamic)?GRU(Cell)?\( && (?i)\bhist|behaviou?r|interest|_seq\b|keys
        beats: target-attention, pooling
      transformer:
        is: Self-attention layers encode the behaviour sequence or its sessions.
        names: Transformer|self-attention + behavior sequence, session interest
        code: |
          Transformer\w*\( && (?i)\bhist|behaviou?r|item_seq
        beats: target-attention, pooling, recurrent
      retrieval:
        is: A very long history is first searched or hashed for the items related to the candidate.
        names: general|exact search unit, lifelong + behavior + search|retrieve, SimHash + behavior
        beats: target-attention, pooling
      capsules:
        is: Dynamic routing clusters the history into several interest vectors.
        names: multi-interest extractor|extraction, capsule routing|network, dynamic routing
        beats: target-attention, pooling

  task-sharing:
    is: Decides how several prediction tasks share parameters.
    cues: multi-task, task tower, parameter sharing
    after: deep-network
    default: none
    techniques:
      none:
        is: One target is predicted.
        labels: single-task
      shared-bottom:
        is: One shared network feeds a separate tower for each task.
        names: shared-bottom, hard parameter sharing
        code: |
          (?i)\b(shared_)?bottom\w*\( && (?i)tower
      gated-experts:
        is: Each task mixes a shared set of experts through its own gate.
        names: multi-gate mixture-of-experts, MMoE
        code: |
          (?i)\bexperts?\w* && (?i)\bgate && (?i)tower|task
        beats: shared-bottom
      layered-experts:
        is: Task-specific and shared experts are kept apart and mixed by gates over several levels.
        names: progressive layered extraction, customized gate control
        code: |
          (?i)specific_expert && (?i)shared_expert
        kind_of: gated-experts
      chained-probabilities:
        is: The probability of a later action is the product of the towers' outputs, trained over all impressions.
        names: entire space + multi-task|model, CTCVR
        code: |
          (?i)ctcvr\w* =
        beats: shared-bottom

  shared/backbone: {rank: hidden}
  shared/attention-pattern: {rank: hidden}
  shared/learner: {rank: hidden}
  shared/activation: {rank: hidden}
  shared/loss: {rank: detail, default: binary-cross-entropy}
