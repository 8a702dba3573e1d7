# Small edits to a text that make a model err.
field: text-attacks
cues: adversarial text, textual adversarial, adversarial example + text|NLP|sentence|word, word substitution, synonym substitution, victim model, attack success rate + word
code_cues: |
  \b(WordSwap\w+|WordDeletion)\b
  \b(attacked_text|transformed_texts?|adv_text|perturbed_text)\b
  \b(indices_to_modify|replacement_words|synonyms)\b && (?i)attack|transform
  \b(StopwordModification|RepeatModification|goal_function)\b
roles:
  edit:
    is: Decides how the text is changed.
    cues: transformation, perturbation type|level|unit, candidate generation, substitution source
    rank: core
    techniques:
      characters:
        is: Letters are inserted, deleted, swapped or replaced by look-alikes.
        names: character-level perturbation|attack|edit|transformation, typo, misspelling, homoglyph
        labels: character, char
        code: |
          WordSwap(\w*Character\w*|Homoglyph\w*|QWERTY)\(
      words:
        is: Words are replaced by others of like meaning.
        names: word|synonym substitution|replacement
        labels: word, synonym
      embedding-neighbours:
        is: Words are replaced by their nearest neighbours in an embedding space.
        names: counter-fitted, nearest neighbor + embedding
        labels: embedding
        kind_of: words
        code: |
          WordSwapEmbedding\(
      thesaurus:
        is: Words are replaced by synonyms from a lexicon.
        names: WordNet, HowNet, sememe
        labels: lexicon
        kind_of: words
        code: |
          WordSwap(WordNet|HowNet)\(
      masked-model:
        is: A masked language model proposes words that fit the context.
        names: masked language model, MLM
        labels: language model
        kind_of: words
        code: |
          Word\w+MaskedLM\(
      gradient:
        is: The gradient points to the most harmful replacement.
        names: gradient-based + substitution|flip|replacement
        kind_of: words
        code: |
          WordSwapGradientBased\(
      inflection:
        is: Words are put into other grammatical forms.
        names: inflectional
        kind_of: words
        code: |
          WordSwapInflections\(
      deletion:
        is: Words are removed.
        names: input reduction, word deletion|removal
        code: |
          WordDeletion\(
      sentence:
        is: The text is paraphrased, or a distracting sentence or trigger is added.
        names: paraphrase + generate|attack, distracting sentence, universal + trigger, adversarial suffix
        labels: paraphrase

  search:
    is: Decides how the edits to apply are searched for.
    cues: search method|algorithm|strategy
    after: edit
    rank: core
    techniques:
      greedy:
        is: The best of all single edits is applied, again and again.
        names: greedy search|algorithm
        code: |
          GreedySearch\(
      importance:
        is: Words are ranked by importance once, and edited in that order.
        names: word importance|saliency, importance score|ranking
        labels: wir, ranking
        beats: greedy
        code: |
          GreedyWordSwapWIR\(
      beam:
        is: Several partly edited texts are kept.
        names: beam search
        beats: greedy
        code: |
          BeamSearch\(
      population:
        is: A population of edited texts evolves.
        names: population-based
        beats: greedy
      genetic:
        is: Edited texts are crossed and mutated.
        names: genetic algorithm
        kind_of: population
        code: |
          GeneticAlgorithm\(
      swarm:
        is: Edited texts move towards the best found so far.
        names: particle swarm
        labels: pso
        kind_of: population
        code: |
          ParticleSwarm\w*\(

  goal:
    is: Decides what counts as a successful attack.
    cues: goal function?, attack objective
    default: untargeted
    rank: core
    techniques:
      untargeted:
        is: Any wrong label.
        names: un-targeted, non-targeted
        code: |
          UntargetedClassification\(
      targeted:
        is: One chosen label.
        names: targeted attack
        code: |
          \bTargetedClassification\(
      output-change:
        is: A generated output that differs from the original one.
        names: non-overlapping attack|output
        code: |
          (NonOverlappingOutput|MinimizeBleu)\(
      unchanged:
        is: The same label from a text that has lost its meaning.
        names: rubbish example
        code: |
          InputReduction\(

  access:
    is: Decides what the attacker may see of the model.
    cues: threat model, access, knowledge
    default: scores
    rank: core
    techniques:
      gradients:
        is: Its weights and gradients.
        names: white-box
        code: |
          GradientBased\(|wir_method ?= ?.gradient
      scores:
        is: Only its output probabilities.
        names: black-box, score-based
      labels:
        is: Only its predicted label.
        names: hard-label, decision-based
        beats: scores

  constraints:
    is: Decides which checks keep the edited text close to the original.
    cues: constraint, semantic similarity, grammaticality, imperceptibility
    after: edit
    several: true
    default: none
    rank: core
    techniques:
      sentence-similarity:
        is: A sentence encoder must find the two texts alike.
        names: Universal Sentence Encoder, sentence similarity + threshold
        code: |
          (UniversalSentenceEncoder|SBERT|BERTScore|ThoughtVector)\(
      word-distance:
        is: A new word must lie near the old one in an embedding space.
        names: word embedding distance
        code: |
          WordEmbeddingDistance\(
      part-of-speech:
        is: A new word must have the same part of speech.
        names: part-of-speech|POS + same|check|filter
        code: |
          PartOfSpeech\(
      fluency:
        is: A language model must find the edited text likely.
        names: language model + filter
        code: |
          (LanguageModel|GPT2|LanguageTool)\(
      edit-budget:
        is: Only so many words or letters may change.
        names: edit|Levenshtein distance, maximum + percentage + word
        code: |
          (MaxWordsPerturbed|LevenshteinEditDistance|MaxModificationRate)\(

  shared/backbone: {rank: hidden}
  shared/learner: {rank: hidden}
