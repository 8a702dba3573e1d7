from spacewright.papers.paper import paper_fields
from spacewright.schemas.sources import Reading


def read_paper(path, name):
    return Reading.model_validate(paper_fields(path, name))
