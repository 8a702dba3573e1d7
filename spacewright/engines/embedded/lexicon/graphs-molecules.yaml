field: atomistic
cues: interatomic distance|potential, molecular dynamics, force field, QM9, MD17, equivariant, atomic position|number|environment, potential energy, bond angle, spherical harmonics, quantum chemistry, atom, molecule, radial basis, cutoff + distance|radius, energy and force
code_cues: |
  \b(radius_graph|atomic_numbers?|num_gaussians|num_radial|num_rbf|irreps\w*)\b
roles:
  symmetry:
    is: Decides how the features behave when the molecule is rotated.
    cues: symmetry, equivariance, invariance, feature type|order
    rank: core
    techniques:
      invariant:
        is: Only scalars, which do not change under rotation, are kept.
        names: rotationally|rotation invariant
        labels: scalar
        code_hints: |
          \.norm\(dim=-1\)|\bdist\b
      vector:
        is: Cartesian vectors or coordinates are carried along and rotate with the molecule.
        names: equivariant vector|vectorial feature|representation, scalar and vector feature, coordinate update|embedding
        labels: equivariant, cartesian
        code: |
          coord_mlp|\bdvec\b|\bvec_proj\b|\bdmu\b
        beats: invariant
      spherical-tensor:
        is: Irreducible representations of higher degree are coupled by tensor products.
        names: irreducible representation, irreps, Clebsch-Gordan, tensor product + spherical harmonics
        labels: irreps, higher-order
        code: |
          TensorProduct\(|o3\.Irreps\(
        beats: invariant, vector

  geometry:
    is: Decides which geometric quantities the messages read.
    cues: geometric information|input|feature, body order
    rank: core
    techniques:
      none:
        is: Only the bonds are used, with no coordinates.
      distances:
        is: The distances between pairs of atoms.
        names: interatomic|pairwise|relative distance
        code_hints: |
          \bdist\w*|edge_weight
      angles:
        is: The angles within triplets of atoms as well.
        names: bond angle, directional message, angle between + atom|edge|message, three-body
        code: |
          \btriplets\(|\bidx_kj\b
        beats: distances
      torsions:
        is: The dihedral angles of four atoms as well.
        names: dihedral|torsion angle, quadruplet
        code: |
          \b(torsion|dihedral)\w*
        beats: angles, distances
      directions:
        is: The unit vectors between atoms.
        names: relative position|direction vector, unit vector
        beats: distances

  radial-basis:
    is: Decides how a distance is expanded into features.
    cues: radial basis, distance expansion|encoding|embedding
    after: geometry
    default: none
    rank: core
    techniques:
      none:
        is: The distance is used as one raw number.
      gaussian:
        is: Gaussians centred on a grid of distances.
        names: Gaussian + basis|expansion|smearing
        code: |
          GaussianSmearing\(|GaussianRBF\(
      bessel:
        is: Sine waves divided by the distance.
        names: Bessel
        code: |
          Bessel\w*\(
      exponential-normal:
        is: Gaussians of the exponential of the negative distance.
        names: exponential normal
        code: |
          ExpNormal\w*\(

  cutoff:
    is: Decides how interactions fade at the cutoff radius.
    cues: cutoff function, envelope
    after: radial-basis
    default: none
    techniques:
      none:
        is: Neighbours count fully up to the radius.
        labels: hard
      cosine:
        is: A half cosine falls to zero at the radius.
        names: cosine cutoff
        code: |
          CosineCutoff\(|cos\([^\n]*cutoff
      polynomial:
        is: A polynomial falls smoothly to zero at the radius.
        names: polynomial envelope|cutoff, envelope function
        code: |
          Envelope\(|PolynomialCutoff\(

  message:
    is: Decides how a message between two atoms is computed.
    cues: message function, interaction block|layer, convolution
    heads: convolution, message passing
    after: radial-basis, symmetry
    rank: core
    techniques:
      filter:
        is: The neighbour's features are multiplied by a filter generated from the geometry.
        names: continuous-filter, filter-generating
        code: |
          CFConv\(|x_j \* W|filter_net
      mlp:
        is: A network reads both atoms and their edge together.
        names: edge network|function|operation
        code: |
          edge_mlp
      attention:
        is: Attention weights scale the neighbours' contributions.
        names: attention mechanism|weight, self-attention
        code: |
          q_proj|\bq_i \* k_j
      edge-to-edge:
        is: Directed edges hold the states and update one another.
        names: message embedding, directed edge|bond + message, line graph
        code: |
          \bidx_kj\b
      tensor-product:
        is: Features are coupled with the spherical harmonics of the edge.
        names: tensor product
        code: |
          TensorProduct\(

  forces:
    is: Decides how the forces on atoms are predicted.
    cues: force prediction, energy conservation
    default: none
    techniques:
      gradient:
        is: As the negative gradient of the predicted energy.
        names: negative gradient + energy, energy-conserving, conservative force
        code: |
          \bgrad\([^)]*pos
      direct:
        is: By an output head of their own.
        names: direct force, directly predict + force

  shared/pooling: {rank: usual}
  shared/activation: {rank: usual}
  shared/backbone: {rank: hidden}
  shared/learner: {rank: hidden}
