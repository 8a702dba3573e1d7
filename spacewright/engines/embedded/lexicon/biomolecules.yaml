field: biomolecules
cues: drug-target, binding affinity, protein sequence|structure, amino acid, SMILES, molecular property|graph|generation, MoleculeNet, drug discovery, ligand
code_cues: |
  (?i)\b(smiles|rdkit|num_features_xd|protein\w*)\b
roles:
  molecule-input:
    is: Decides in which form a small molecule is read.
    cues: molecular|drug|compound representation|encoder|input
    rank: core
    techniques:
      fingerprint:
        is: As a fixed vector of substructures or descriptors.
        names: Morgan|circular|extended-connectivity fingerprint, ECFP
      string:
        is: As a line of symbols.
        names: SMILES string|sequence|representation, SELFIES
        labels: smiles, sequence
      graph:
        is: As atoms joined by bonds.
        names: molecular graph, atom + node + bond + edge
        code: |
          \bedge_index\b
      fragments:
        is: As a tree or sequence of larger pieces.
        names: junction tree, motif + vocabulary, substructure decomposition
        beats: graph
      conformation:
        is: As atoms placed in space.
        names: 3D conformation|conformer|coordinate|geometry
        labels: 3d

  protein-input:
    is: Decides in which form a protein is read.
    cues: protein|target representation|encoder|input
    default: none
    rank: core
    techniques:
      sequence:
        is: As its string of amino acids.
        names: amino acid sequence, protein sequence
      language-model:
        is: As the features of a pretrained protein language model.
        names: protein language model, ESM, ProtBERT
        beats: sequence
      alignment:
        is: Together with its aligned relatives.
        names: multiple sequence alignment, MSA
        beats: sequence
      structure:
        is: As a graph or grid of residues in space.
        names: contact map, protein|residue graph, binding pocket
        beats: sequence

  molecule-generation:
    is: Decides how a new molecule is put together.
    cues: generation process|strategy, decoder
    default: none
    techniques:
      sequential:
        is: Symbols, atoms or fragments are added one at a time.
        names: autoregressive, sequential + generation|decision, atom by atom, node by node
      one-shot:
        is: The whole graph comes out at once.
        names: one-shot + generation, adjacency tensor
      refinement:
        is: A noisy molecule is denoised or edited repeatedly.
        names: diffusion model|process, Markov chain Monte Carlo

  shared/branch-fusion: {rank: core}
  shared/backbone: {rank: core}
  shared/pooling: {rank: usual}
  graphs/aggregation: {rank: usual}
  shared/learner: {rank: hidden}
