import torch
from torch import nn


class Forecaster(nn.Module):
    def __init__(self, patch=16, width=64, horizon=24):
        super().__init__()
        self.patch = patch
        self.embed = nn.Linear(patch, width)
        self.cell = nn.GRU(width, width, batch_first=True)
        self.head = nn.Linear(width, horizon)

    def forward(self, x):
        batch, variables, window = x.shape
        x = x.reshape(batch * variables, window)
        mean, std = x.mean(1, keepdim=True), x.std(1, keepdim=True)
        patches = ((x - mean) / std).unfold(1, self.patch, self.patch)
        _, state = self.cell(self.embed(patches))
        return (self.head(state[0]) * std + mean).reshape(batch, variables, -1)


model = Forecaster()
optimizer = torch.optim.Adam(model.parameters())
for past, future in torch.load("batches.pt"):
    optimizer.zero_grad()
    nn.functional.mse_loss(model(past), future).backward()
    optimizer.step()
