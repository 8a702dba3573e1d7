# Relations between the entities that a text mentions.
field: relation-extraction
cues: relation extraction|classification, entity pair, distant supervision, TACRED, SemEval-2010, DocRED, relational triple|fact, head|tail entity, relation type, event extraction
roles:
  entity-marking:
    is: Decides how the encoder learns which words are the two entities.
    cues: entity position|indicator|marker|representation
    after: text/word-vectors
    default: none
    rank: core
    techniques:
      position-embedding:
        is: Each word carries embeddings of its distances to the two entities.
        names: position embedding|feature, relative distance|position + entity|nominal
        labels: position, distance
      markers:
        is: Special tokens are inserted around each entity.
        names: entity|typed marker, position indicator, special token + entity
        beats: position-embedding
      masks:
        is: Entity names are replaced by their types.
        names: entity mask|masking, replace + subject|entity + NER|type token
      span-pooling:
        is: The states of the entity's words are pooled.
        names: mention|entity pooling, span representation

  extraction-scheme:
    is: Decides how finding entities and finding relations fit together.
    cues: joint or pipeline, task formulation, decoding scheme
    after: text/encoder
    default: given-pair
    rank: core
    techniques:
      given-pair:
        is: The entities are given, and only their relation is classified.
        names: relation classification
        labels: classification, none
      pipeline:
        is: One model finds the entities and a separate one classifies their pairs.
        names: pipelined|pipeline approach|model|system
        beats: given-pair
      joint:
        is: One network with shared layers finds both.
        names: joint|jointly + entity and relation, joint extraction
        labels: shared
        beats: given-pair
      tagging:
        is: Triples are encoded as tags on the words, perhaps subject first and objects after.
        names: tagging scheme|framework
        labels: cascade
        kind_of: joint
      table-filling:
        is: A table over all pairs of words is labelled.
        names: table filling, token pair linking, multi-head selection
        labels: table
        kind_of: joint
      generation:
        is: A decoder writes out the triples.
        names: sequence-to-sequence|seq2seq|generate + triplet|triple, set prediction
        labels: seq2seq
        kind_of: joint

  bag-aggregation:
    is: Decides how the noisily labelled sentences about one entity pair are combined.
    cues: multi-instance, bag, noise, denoising, instance selection
    after: text/pooling
    default: none
    rank: core
    techniques:
      at-least-one:
        is: Only the highest-scoring sentence of the bag is trained on.
        names: at-least-one, multi-instance learning
        labels: max, one
      attention:
        is: The sentences are averaged with learned weights.
        names: selective|sentence-level|bag-level|instance-level attention
        beats: at-least-one
      selector:
        is: A learned agent drops the wrongly labelled sentences.
        names: instance selector, reinforcement learning + noisy|false sentence|positive
        labels: reinforcement
        beats: at-least-one, attention

  text/word-vectors: {rank: core}
  text/linguistic-features: {rank: core}
  text/encoder: {rank: core}
  text/pooling: {rank: core}
  shared/optimizer: {rank: usual}
  shared/backbone: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/learner: {rank: hidden}
  shared/attention-pattern: {rank: hidden}
  shared/position-encoding: {rank: hidden}
  shared/ensembling: {rank: hidden}
